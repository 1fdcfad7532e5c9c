/** On the end screen of a game that counts: a win's score beside the player's best, and the result of its sender. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { outcomeLine } from "./score.js";

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  settled({ table, question, controller }) {
    if (question?.final) controller.learn("score", call("show_score", { game: table.id }));
  },
  ending(usual, { asides: { score } }) {
    if (!score) return usual;
    const { own, is_best, sender } = score;
    const earned = is_best ? [{ icon: "marks/sun", text: say("progress.score.new-best") }] : [];
    const both =
      sender && h("p", { class: "ending-score" }, outcomeLine("you", own), h("br"), outcomeLine("sender", sender));
    return { ...usual, earned: [...usual.earned, ...earned], content: [both, ...usual.content] };
  },
});
