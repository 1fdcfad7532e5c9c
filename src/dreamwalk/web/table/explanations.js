import { colorOf, kindOf, traitsOf } from "./cards.js";
import { firstAnswer } from "./extensions.js";
import { cardFace, nameOf } from "./parts/card.js";
import { about, tellIfAny } from "./wording.js";

/**
 * @param {string} subject A card, or whatever else a module marks with `data-explain`.
 * @returns {import("./extensions.js").Explanation}
 */
export function explanation(subject) {
  const own = firstAnswer((extension) => extension.explain?.(subject));
  if (own) return own;
  const { look, module } = traitsOf(subject);
  const ofItsKind = () =>
    tellIfAny(`explain.${kindOf(subject)}`, { card: subject, color: colorOf(subject), count: look });
  return cardExplanation(subject, about(subject) || ofItsKind() || about(module ?? ""));
}

/**
 * @param {string} card
 * @param {string} text
 */
export function cardExplanation(card, text) {
  return { art: cardFace(card, { "data-explain": null }), name: nameOf(card), text };
}
