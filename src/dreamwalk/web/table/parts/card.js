/** Cards, and their smaller likenesses. */

import { h } from "../../core/dom.js";
import { hasArt, icon, picture } from "../../ui/art.js";
import { colorOf, isDream, kindOf } from "../cards.js";
import { tell } from "../wording.js";

/** @import {Attributes} from "../../core/dom.js" */
/** @import {DoorSlot} from "../types.js" */

/** @param {string} name A card, or any other term. */
export function nameOf(name) {
  return tell("name", { name });
}

/**
 * Cards named in a sentence.
 * @param {(string | null)[]} cards
 */
export function listed(cards) {
  return tell("cards", { cards: cards.filter(Boolean) });
}

/**
 * A card as wide as `--card`; "?" shows its back. What holds it names it. One with no drawing bears its name.
 * @param {string} card
 * @param {Attributes} [attributes]
 * @param {import("../../core/dom.js").Child} [tag] Lies on the card.
 */
export function cardFace(card, attributes = {}, tag = null) {
  const known = card !== "?";
  const path = `cards/${known ? card : "back"}`;
  return h(
    "span",
    { class: "card", "data-card": card, "data-explain": known ? card : null, ...attributes },
    hasArt(path)
      ? picture(path)
      : h("span", { class: "card-plain", "data-color": colorOf(card), "aria-hidden": true }, nameOf(card)),
    tag,
  );
}

/** @param {string | number} count */
export function badge(count) {
  return h("span", { class: "count-badge" }, count);
}

/** @param {string} kind A symbol, or a card with a mark of its own. A Dream's is in its own colors. */
export function kindIcon(kind) {
  const path = [`marks/${kind}`, `table/${kind}`].find(hasArt) ?? "icons/more";
  return isDream(kind) ? picture(path, { class: "mark" }) : icon(path);
}

/** @param {string} color */
export function colorMark(color) {
  return hasArt(`marks/${color}`) && picture(`marks/${color}`, { class: "mark" });
}

/** @param {string} card */
export function chip(card) {
  const color = colorOf(card);
  const marks = [
    hasArt(`marks/${color}`) && icon(`marks/${color}`),
    kindIcon(hasArt(`marks/${card}`) ? card : kindOf(card)),
  ];
  return h("span", { class: "chip", "data-color": color || "violet", "data-explain": card }, marks);
}

/** @param {Pick<DoorSlot, "color" | "lit" | "goal">} slot */
export function doorShape({ color, lit, goal }) {
  const state = lit ? "lit" : goal === 1 ? "next" : "dark";
  const path = `doors/${color}-${state}`;
  return picture(hasArt(path) ? path : "table/door", { class: "door-shape" });
}
