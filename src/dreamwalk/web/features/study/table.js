/** At the table: the study board's own controls, and the way to it from any other game. */

import { recall } from "../../core/storage.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { enterGame, goWhenReady } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { openMoves } from "./moves.js";
import { studyTable } from "./opening.js";
import { shareBoard } from "./sharing.js";
import { sayStudy } from "./wording.js";

/** @import {Extension} from "../../table/extensions.js" */
/** @import {Action, Scene} from "../../table/types.js" */

export const styles = ["features/study/study.css"];

/** @type {(scene: Scene) => Action[]} */
function wayIn({ table }) {
  const action = { key: "study", icon: "search", label: sayStudy("short"), run: () => studyTable(table) };
  return table.allows.menu.includes("study") ? [action] : [];
}

/** @type {Extension} */
const elsewhere = {
  tools: (scene) => (scene.replaying ? wayIn(scene).map((action) => ({ ...action, round: true })) : []),
  menu: (scene) =>
    wayIn(scene).map((way) => ({
      icon: "search",
      label: sayStudy("open"),
      action: () => scene.controller.act(way, { chosen: true }),
    })),
};

/** @param {string} game */
function edit(game) {
  return goWhenReady(async () => {
    const { record, is_position } = await call("share_board", { game });
    if (!is_position) toast(sayStudy("not-editable"));
    return is_position ? `/study?${new URLSearchParams({ position: record })}` : null;
  });
}

/** @type {Extension} */
const board = {
  banner: () => sayStudy("banner"),
  ask(usual, { table: { chance, version }, controller }) {
    const run = () => controller.live.change("let_chance_choose", { version });
    return chance ? { ...usual, actions: [{ key: "roll", label: sayStudy("roll"), kind: "gold", run }] } : usual;
  },
  send: ({ moves, pause }, onward) => onward({ moves, pause: pause || recall("namesCards") === true }),
  tools: ({ controller }) => [
    {
      key: "moves",
      keys: ["m"],
      icon: "list",
      round: true,
      label: sayStudy("moves"),
      run: () => openMoves(controller),
    },
  ],
  menu: ({ table: { id: game, result } }) => [
    { icon: "settings", label: sayStudy("edit"), action: () => attempt(() => edit(game)) },
    { icon: "link", label: sayStudy("share"), action: () => attempt(() => shareBoard(game)) },
    !result && {
      icon: "play",
      label: sayStudy("play-on"),
      action: () => attempt(() => enterGame(call("play_on", { game }))),
    },
  ],
  ending: (usual, { controller }) => ({
    ...usual,
    content: [],
    actions: [{ key: "lines", label: sayStudy("lines.title"), kind: "gold", run: () => openMoves(controller) }],
  }),
};

/** @type {import("../../table/extensions.js").Joining} */
export const join = ({ allows }) => (allows.feature === "study" ? board : elsewhere);
