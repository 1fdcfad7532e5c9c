/** The pictures above a decision, and beside its options. */

import { cloneElement, h } from "../../core/dom.js";
import { picture } from "../../ui/art.js";
import { cardFace } from "../parts/card.js";

export function moth() {
  return {
    mood: "nightmare",
    emblem: h("div", { class: "emblem-moth", "data-explain": "nightmare" }, picture("scenes/moth")),
  };
}

/** @param {boolean} [ofKey] */
export function eye(ofKey = false) {
  return { emblem: picture(ofKey ? "table/eye-key" : "table/eye", { class: "emblem-eye" }) };
}

/** @param {string} card */
export function drawnCard(card) {
  return { emblem: h("div", { class: "emblem-card" }, cardFace(card, { "data-place": "drawn" })) };
}

/**
 * Spreads pictures like a hand of cards.
 * @param {import("../../core/dom.js").Markup[]} pictures
 */
export function fanned(pictures) {
  const middle = (pictures.length - 1) / 2;
  return pictures.map((node, at) => cloneElement(node, { style: { "--fan": String(at - middle) } }));
}

/** @param {import("../types.js").Move} move */
export function heldCard({ card = "", source }) {
  return cardFace(card, { "data-source": source });
}
