/** On the end screen of a game that counts: what it earned, and its result beside that of whoever sent the deal. */

import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { sideBySide } from "../../ui/results.js";
import { shareDeal } from "../../ui/sharing.js";
import { words } from "./parts.js";

/** @param {import("../../transport/types.js").Score} score */
function earnedBy({ is_best, best, lights }) {
  return [
    ...(lights ? [{ icon: "map", text: words("journey.lit", { name: words(`journey.dreams.${lights}`) }) }] : []),
    ...(is_best ? [{ icon: "marks/sun", text: words(best === null ? "score.first-win" : "score.new-best") }] : []),
  ];
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  settled({ table, question, controller }) {
    if (question?.final) controller.learn("score", call("show_score", { game: table.id }));
  },
  ending(usual, { table, asides: { score } }) {
    if (!score) return usual;
    const { own, sender } = score;
    const scored = { ...usual, earned: [...usual.earned, ...earnedBy(score)] };
    if (!sender || table.ending === "gave-up") return scored;
    const run = () => shareDeal(table, { isAnswer: true });
    return {
      ...scored,
      content: [sideBySide(sender, own), ...usual.content],
      actions: [usual.actions[0], { key: "answer-challenge", label: say("shell.deal.reply"), kind: "gold", run }],
    };
  },
});
