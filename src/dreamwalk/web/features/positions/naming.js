/** The question at a chance step, for a player who names what comes: one tap on what the deck still holds. */

import { h } from "../../core/dom.js";
import { canSay, percentOf, say } from "../../core/words.js";
import { cardsIn } from "../../table/cards.js";
import { cardFace } from "../../table/parts/card.js";
import { tileGrid, wordName } from "./tiles.js";

/** @import {Controller, Question} from "../../table/types.js" */

/**
 * It needs the styles of positions.css.
 * @param {Controller} controller
 * @param {import("../../transport/types.js").Chance} chance
 * @returns {Question}
 */
export function askChance(controller, { draws, purpose, from_bottom }) {
  const { rules, view } = controller.table;
  const isCard = view.step === "card";
  const topic = canSay(`position.naming.${view.step}.title`) ? view.step : "any";
  const asked = () =>
    say(`position.naming.${isCard ? `purpose.${from_bottom ? "bottom" : purpose}` : `${topic}.heading`}`);
  const count = draws.reduce((sum, { copies }) => sum + copies, 0);
  const odds = () =>
    say("position.naming.odds", { count, nightmare: percentOf((drawOf("nightmare")?.copies ?? 0) / count) });
  const drawOf = (/** @type {string} */ word) => draws.find(({ name }) => name === word);

  /** @param {string} word */
  function onpick(word) {
    const [draw, label] = [drawOf(word), wordName(word)];
    const answer = draw ? { moves: [draw.move] } : { why: say("position.naming.none", { name: label }) };
    controller.act({ key: word, label, ...answer });
  }

  return {
    title: () => say(`position.naming.${topic}.title`),
    prompt: () => ({ text: asked() }),
    actions: () => [],
    refuses: () => false,
    panel() {
      const words = isCard ? cardsIn(rules) : draws.map(({ name }) => name);
      const grid = tileGrid({ rules, words, onpick });
      grid.count((word) => drawOf(word)?.copies ?? 0);
      return {
        emblem: h("div", { class: "emblem-card" }, cardFace("?")),
        heading: asked(),
        body: [grid.element, isCard && h("p", { class: "pick-note" }, odds())],
      };
    },
  };
}
