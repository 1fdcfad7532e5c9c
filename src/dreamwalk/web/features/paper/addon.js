/** Beside paper cards: what to do on the real table, and a screen that stays on. */

import { navigate } from "../../core/router.js";
import { loadStyles } from "../../core/styles.js";
import { canSay, say } from "../../core/words.js";
import { keepAwake } from "./awake.js";

/** @import {Addon} from "../../table/addons.js" */
/** @import {Controller, GameEvent} from "../../table/types.js" */

/** The player has just done these with their own hands. */
const OBVIOUS = /\.(deck-to-(hand|drawn.*|shared)|to-(looking|labyrinth|discard|top|bottom)|move-.*|.*-(dealt|shown))$/;

/**
 * @param {Controller} controller
 * @returns {Promise<Addon | null>}
 */
export async function addon(controller) {
  if (controller.table.kind !== "paper" || controller.scene().replaying) return null;
  await loadStyles("/static/features/positions/positions.css");
  keepAwake(controller.signal);
  return {
    counts: true,
    hides: ["share"],
    banner: () => say("paper.title"),
    speech() {
      const { table, log, question } = controller.scene();
      const chores = question && !table.result ? choresIn(log.slice(table.latest_events_from)) : [];
      return chores.length ? { text: say("paper.now"), note: chores.join(" ") } : null;
    },
    ending: (usual) => ({
      ...usual,
      actions: [
        usual.actions[0],
        { key: "again", label: say("paper.again"), kind: "gold", run: () => navigate("/paper") },
      ],
    }),
  };
}

/** @param {GameEvent[]} events */
function choresIn(events) {
  const told = events.flatMap(({ said }) =>
    said && !OBVIOUS.test(said.key) && !said.key.startsWith("log.turn") ? said : [],
  );
  const gained = told.findIndex(({ key }) => key.endsWith(".to-doors"));
  // The engine shuffles and then finds the Door. Hands do it the other way round.
  if (told[gained - 1]?.key.endsWith(".shuffle")) told.splice(gained - 1, 2, told[gained], told[gained - 1]);
  const chores = told.map(({ key, values }) => {
    const order = `paper.do.${key.split(".").at(-1)}`;
    return say(canSay(order) ? order : key, values);
  });
  return chores.filter((chore, at) => chore !== chores[at - 1]);
}
