/** On the end screen: a win's score beside the player's best, and the result of whoever sent the deal. */

import { fill, h } from "../../core/dom.js";
import { say, sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";

/** @import {Outcome, Score} from "../../transport/types.js" */

/**
 * @param {"you" | "sender"} who
 * @param {Outcome} outcome
 */
export function outcomeLine(who, { won, count, aided }) {
  const plain = say(`progress.score.${won ? "won" : "lost"}`, { count });
  const outcome = aided ? say("progress.score.aided", { outcome: plain }) : plain;
  return say("progress.score.line", { who: say(`progress.score.${who}`), outcome });
}

/** @param {Score} score */
function lines({ own, best, is_best, sender }) {
  if (sender) return [outcomeLine("you", own), h("br"), outcomeLine("sender", sender)];
  const record = is_best
    ? say("progress.score.new-best")
    : best !== null && say("progress.score.best", { cards: best });
  return own.won && sentences(say("progress.score.own", { cards: own.count }), record);
}

/**
 * @param {import("../../table/types.js").Controller} controller
 * @returns {() => HTMLElement} The line for the game as it has now ended. It fills in when the answer comes.
 */
export function scoreLine(controller) {
  /** @type {Map<number, Promise<Score | null>>} */
  const asked = new Map();
  return () => {
    const { id, version } = controller.table;
    const line = h("p", { class: "ending-score" });
    const score = asked.get(version) ?? call("show_score", { game: id }).catch(() => null);
    asked.set(version, score);
    score.then((answer) => answer && fill(line, lines(answer)));
    return line;
  };
}
