/** At the table: the study board's own controls, and the way to it from any other game. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { recall } from "../../core/storage.js";
import { loadStyles } from "../../core/styles.js";
import { call } from "../../transport/index.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { hidesHands } from "../../ui/expansions.js";
import { enterGame } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { studyTable } from "./opening.js";
import { sayStudy } from "./wording.js";

/** @import {Addon} from "../../table/addons.js" */
/** @import {Action, Controller} from "../../table/types.js" */

/**
 * @param {Controller} controller
 * @returns {Promise<Addon | null>}
 */
export async function addon(controller) {
  const { kind, has_coach } = controller.table;
  if (!has_coach || kind === "lesson" || kind === "puzzle") return null;
  return kind === "study" ? board(controller) : wayIn(controller);
}

/**
 * @param {Controller} controller
 * @returns {Addon}
 */
function wayIn(controller) {
  const { replaying } = controller.scene();
  const open = oneAtATime(() => studyTable(controller.table));
  const isSecret = () => hidesHands(controller.table.rules) && !controller.table.result && !replaying;
  return {
    tools: () =>
      replaying ? [{ key: "study", icon: "search", round: true, label: sayStudy("short"), run: open }] : [],
    menu: () => [!isSecret() && { icon: "search", label: sayStudy("open"), action: open }],
    ending(usual) {
      const link = h(
        "button",
        { class: "ending-link answer", "data-key": "study", onclick: open },
        icon("search"),
        sayStudy("short"),
      );
      return { ...usual, links: [...usual.links, link] };
    },
  };
}

/**
 * @param {Controller} controller
 * @returns {Promise<Addon>}
 */
async function board(controller) {
  const [{ openMoves }, { shareBoard }] = await Promise.all([
    import("./moves.js"),
    import("./sharing.js"),
    loadStyles("/static/features/positions/positions.css"),
    loadStyles("/static/features/study/study.css"),
  ]);
  const game = controller.table.id;
  const showMoves = oneAtATime(() => openMoves(controller));
  const roll = oneAtATime(() => controller.change("let_chance_choose", { version: controller.table.version }));
  const playOn = oneAtATime(() => enterGame(call("play_on", { game })));

  async function edit() {
    const { record, is_position } = await call("share_board", { game });
    if (!is_position) return toast(sayStudy("not-editable"));
    await navigate(`/study?${new URLSearchParams({ position: record })}`);
  }

  /** @type {() => Action[]} */
  const rolling = () => [{ key: "roll", label: sayStudy("roll"), kind: "gold", run: roll }];
  return {
    banner: () => sayStudy("banner"),
    hides: ["replay", "share", "export", "give-up"],
    ask: (question) => (controller.table.chance ? { ...question, actions: rolling } : question),
    pauses: () => recall("namesCards") === true,
    tools: () => [{ key: "moves", keys: ["m"], icon: "list", round: true, label: sayStudy("moves"), run: showMoves }],
    menu: () => [
      { icon: "settings", label: sayStudy("edit"), action: oneAtATime(edit) },
      { icon: "link", label: sayStudy("share"), action: oneAtATime(() => shareBoard(game)) },
      !controller.table.result && { icon: "play", label: sayStudy("play-on"), action: playOn },
    ],
    ending: (usual) => ({
      ...usual,
      links: [],
      content: [],
      actions: [{ key: "lines", label: sayStudy("lines.title"), kind: "gold", run: showMoves }],
    }),
  };
}
