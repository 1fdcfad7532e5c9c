/** Beside paper cards: what to do on the real table, and a screen that stays on. */

import { say } from "../../core/words.js";
import { withOnward } from "../../table/questions/ending.js";
import { keepAwake } from "./awake.js";

/** @type {import("../../table/extensions.js").Joining} */
export function join(_table, replaying, signal) {
  if (replaying) return {};
  keepAwake(signal);
  return {
    banner: () => say("paper.title"),
    speech({ table: { orders, result }, question }) {
      if (!question || result || !orders.length) return null;
      return { text: say("paper.now"), note: orders.map(({ key, values }) => say(key, values)).join(" ") };
    },
    ending: (usual) => withOnward(usual, "again", say("paper.again"), "/paper"),
  };
}
