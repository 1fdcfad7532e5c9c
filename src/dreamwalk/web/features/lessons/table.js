/** A lesson's guide at the table. The server holds the script, and refuses a move that leaves it. */

import { canSay, say } from "../../core/words.js";
import { legalMove, reaches } from "../../table/moves.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { attempt } from "../../ui/attempt.js";
import { startLesson } from "../../ui/starting.js";
import { farewell } from "./farewell.js";
import { anyAnswer, nextTap, sightOf } from "./pointing.js";

/** @import {Extension, Speech} from "../../table/extensions.js" */
/** @import {Scene, Table} from "../../table/types.js" */

export const styles = ["features/lessons/lessons.css"];

/**
 * The step that is being asked. None is while cards travel.
 * @param {Scene} scene
 */
function asked({ question, table, selection, asides }) {
  const { lesson } = table;
  if (!question || !lesson?.step || lesson.step === "end" || table.result) return null;
  const hasBegun = asides.hasLooked || asides.hasStrayed || question.lifted?.length || selection.slot !== undefined;
  // A decision that the lesson leaves to the player: a question that they opened, or a step before its own move.
  const aside = selection.opened ? "opened" : legalMove(table, lesson.moves[0]) ? null : table.view.step;
  return { question, aside, lesson, sight: hasBegun || aside ? null : lesson.sight };
}

/** @type {(scene: Scene) => Speech | null} */
function speech(scene) {
  const now = asked(scene);
  if (!now) return null;
  const { controller, asides } = scene;
  const { question, aside, lesson, sight } = now;
  const { name, step, moves } = lesson;
  const guide = (/** @type {string} */ part) => ({
    text: say(`lessons.${name}.${part}`),
    art: picture("scenes/walker"),
  });
  if (aside) return canSay(`lessons.${name}.aside.${aside}`) ? guide(`aside.${aside}`) : null;
  if (asides.hasStrayed) {
    const show = { key: "show", label: say("lessons.show"), run: () => controller.propose(moves) };
    return { ...guide(`${step}.why`), actions: reaches(question, moves) ? [show] : [] };
  }
  if (!sight) return guide(`${step}.say`);
  const run = () => {
    controller.note({ hasLooked: true });
    controller.select({});
  };
  return {
    ...guide(`${step}.before`),
    actions: [{ key: "next", label: say("lessons.next"), icon: "next", round: true, kind: "gold", run }],
  };
}

/** @param {Table} table */
async function restart({ id, lesson }) {
  await call("delete_game", { game: id });
  await startLesson(lesson?.name ?? "", { replace: true });
}

/** @type {Extension} */
const guide = {
  speech,
  ask: (usual, { table }) => (table.lesson?.step === "end" ? farewell(table, table.lesson) : usual),
  banner: ({ shown: { lesson } }) => (lesson?.step && lesson.step !== "end" ? say("lessons.banner", lesson) : null),
  points(scene) {
    const now = asked(scene);
    if (!now) return [];
    if (now.aside) return anyAnswer(now.question);
    return now.sight ? [sightOf(now.lesson.name, now.sight)] : nextTap(now.question, now.lesson);
  },
  send: (gesture, onward, { controller }) =>
    onward(gesture).catch((error) => {
      if (!(error instanceof ApiError && error.code === "off-lesson")) throw error;
      controller.note({ hasStrayed: true });
      controller.select({});
    }),
  menu: ({ table }) => [
    { icon: "list", label: say("lessons.all"), href: "/lessons" },
    { icon: "again", label: say("lessons.restart"), action: () => attempt(() => restart(table)) },
  ],
};

/** @type {import("../../table/extensions.js").Joining} */
export const join = ({ lesson }, replaying) => (lesson && !replaying ? guide : {});
