/** The pictures above a decision, and beside its options. */

import { h } from "../../core/dom.js";
import { icon, picture } from "../../ui/art.js";
import { cardFace, premonitionTile } from "../parts/card.js";

/** @import {Desk} from "../types.js" */

export function moth() {
  return {
    mood: "nightmare",
    emblem: h("div", { class: "emblem-moth", "data-explain": "nightmare" }, picture("scenes/moth")),
  };
}

export function balloon() {
  return {
    mood: "happy",
    emblem: picture("table/balloon", { class: "emblem-balloon", "data-explain": "happy-dream" }),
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

/** @param {string} name */
export function spell(name) {
  return { emblem: h("div", { class: "emblem-spell" }, icon(`marks/spell-${name}`)) };
}

/**
 * The Premonition that has just struck.
 * @param {Desk} desk
 */
export function struck(desk) {
  const name = desk.scene().log.findLast((event) => event.kind === "premonition-fired")?.name;
  return { mood: "premonition", emblem: name && premonitionTile(name, { class: "tile emblem-tile" }) };
}

/**
 * Spreads pictures like a hand of cards.
 * @param {HTMLElement[]} pictures
 */
export function fan(pictures) {
  for (const [at, node] of pictures.entries()) node.style.setProperty("--fan", String(at - (pictures.length - 1) / 2));
  return pictures;
}
