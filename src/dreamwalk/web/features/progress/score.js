import { say } from "../../core/words.js";

/** @import {Outcome} from "../../transport/types.js" */

/**
 * @param {"you" | "sender"} who
 * @param {Outcome} outcome
 */
export function outcomeLine(who, { won, count, aided }) {
  const plain = say(`progress.score.${won ? "won" : "lost"}`, { count });
  const outcome = aided ? say("progress.score.aided", { outcome: plain }) : plain;
  return say("progress.score.line", { who: say(`progress.score.${who}`), outcome });
}
