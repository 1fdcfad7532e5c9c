/** On the end screen of a game that counts: a win's score beside the player's best, and the result of its sender. */

import { h } from "../../core/dom.js";
import { say, sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { outcomeLine } from "./score.js";

/** @param {import("../../transport/types.js").Score} score */
function lines({ own, best, is_best, sender }) {
  if (sender) return [outcomeLine("you", own), h("br"), outcomeLine("sender", sender)];
  const record = is_best
    ? say("progress.score.new-best")
    : best !== null && say("progress.score.best", { cards: best });
  return own.won && sentences(say("progress.score.own", { cards: own.count }), record);
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  settled({ table, question, controller }) {
    if (question?.final) controller.learn("score", call("show_score", { game: table.id }));
  },
  ending(usual, { asides: { score } }) {
    const [figures, ...rest] = usual.content;
    return { ...usual, content: [figures, h("p", { class: "ending-score" }, score && lines(score)), ...rest] };
  },
});
