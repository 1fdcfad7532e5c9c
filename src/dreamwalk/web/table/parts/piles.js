/** The deck, Limbo and the discard pile. */

import { h } from "../../core/dom.js";
import { picture } from "../../ui/art.js";
import { openDeck, openDiscards, openLimbo } from "../sheets/piles.js";
import { counted, spokenAs, tell } from "../wording.js";
import { badge, cardFace, listed } from "./card.js";
import { targetPlace } from "./choices.js";

/** @import {Glance, Scene} from "../types.js" */

const SHOWN_ON_PILE = 3;

/** @param {string} words */
export const pileLabel = (words) => h("span", { class: "pile-label" }, words);

/** @type {(key: string, count: number, content: import("../../core/dom.js").Child) => import("../../core/dom.js").Child} */
const named = (key, count, content) =>
  spokenAs(counted(`piles.${key}`, count), content, pileLabel(tell(`piles.${key}`)));

/** @param {Scene} scene */
export function deck({ board, controller }) {
  const backs = Array.from({ length: Math.min(board.deck, SHOWN_ON_PILE) }, () => cardFace("?"));
  const stack = h("span", { class: "pile-stack", "data-place": "deck" }, backs, badge(board.deck));
  return h(
    "button",
    { class: "pile pile-deck", onclick: () => openDeck(controller) },
    named("deck", board.deck, stack),
  );
}

/** @param {Scene} scene */
export function limbo({ board, controller }) {
  const count = board.limbo.length;
  const well = h(
    "span",
    { class: "limbo-well" },
    picture("scenes/limbo", { class: "limbo-spiral" }),
    h(
      "span",
      { class: "limbo-cards", "data-place": "limbo" },
      topCards("limbo", board.limbo),
      count > 1 && badge(count),
    ),
  );
  return h("button", { class: "pile pile-limbo", onclick: () => openLimbo(controller) }, named("limbo", count, well));
}

/**
 * @param {Scene} scene
 * @returns {Glance | null}
 */
export function limboGlance({ board, controller }) {
  if (!board.limbo.length) return null;
  return {
    art: [picture("scenes/limbo", { class: "mark" }), board.limbo.slice(-SHOWN_ON_PILE).map((card) => cardFace(card))],
    words: `${tell("piles.limbo")}: ${listed(board.limbo)}`,
    open: () => openLimbo(controller),
  };
}

/** @param {Scene} scene */
export function discards(scene) {
  const cards = scene.board.discard;
  const stack = h(
    "span",
    { class: "pile-stack", "data-place": "discard" },
    topCards("discard", cards),
    cards.length > 0 && badge(cards.length),
  );
  return h(
    "button",
    { ...targetPlace(scene, "discard", "pile pile-discards"), onclick: () => openDiscards(scene.controller) },
    named("discards", cards.length, stack),
  );
}

/**
 * @param {string} place
 * @param {string[]} cards
 */
function topCards(place, cards) {
  const faces = [...cards.entries()].slice(-SHOWN_ON_PILE);
  return faces.map(([at, card]) =>
    cardFace(card, { key: at, "data-place": place, "data-at": at, style: { "--tilt": String(((at * 2) % 3) - 1) } }),
  );
}
