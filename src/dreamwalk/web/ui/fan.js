import { h } from "../core/dom.js";
import { picture } from "./art.js";

/**
 * A few cards spread as in a hand, for decoration. It is as tall as its style sheet makes it.
 * @param {...string} cards
 */
export function fan(...cards) {
  const middle = (cards.length - 1) / 2;
  const pictures = cards.map((card, place) => picture(`cards/${card}`, { style: { "--place": place - middle } }));
  return h("span", { class: "page-fan", style: { "--spread": middle } }, pictures);
}
