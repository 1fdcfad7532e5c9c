/** Beside paper cards: what to do on the real table, and a screen that stays on. */

import { say } from "../../core/words.js";
import { followsUndo, keepUndo } from "../../table/kept.js";
import { withOnward } from "../../table/questions/ending.js";
import { keepAwake } from "./awake.js";

/** @type {import("../../table/extensions.js").Joining} */
export function join(_table, replaying, signal) {
  if (replaying) return {};
  keepAwake(signal);
  return {
    banner: () => say("paper.title"),
    speech({ table, question }) {
      const { orders, result, change } = table;
      // After a reload the application tells the last gesture's orders, which were carried out before the undone one.
      if (change.kind === "undo" && !followsUndo(table)) keepUndo(table);
      if (!question || result || !orders.length || followsUndo(table)) return null;
      return { text: say("paper.now"), note: orders.map(({ key, values }) => say(key, values)).join(" ") };
    },
    ending: (usual) => withOnward(usual, "again", say("paper.again"), "/paper"),
  };
}
