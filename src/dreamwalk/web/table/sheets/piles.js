/** The piles, opened up. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { extensions } from "../extensions.js";
import { counterGrid } from "../parts/counter.js";
import { counted, reworded, tell } from "../wording.js";
import { cardList, readingSheet, section } from "./sheet.js";

/** @import {Controller, Table} from "../types.js" */

/**
 * @param {string} key
 * @param {string[]} cards
 * @param {boolean} grouped
 */
export function pileSection(key, cards, grouped) {
  return cards.length > 0 && section(`${tell(`piles.${key}`)} · ${cards.length}`, cardList(cards, { grouped }));
}

/** @param {Table} table */
function knownEnds({ view }) {
  return [pileSection("top", view.top, false), pileSection("bottom", view.bottom, false)];
}

/** @param {Table} table */
function moduleSections(table) {
  return extensions().map((extension) => extension.sections?.(table, "piles"));
}

/**
 * The deck counter, and under it every other pile, since a decision may hide their own buttons.
 * @param {Controller} controller
 */
export function openDeck(controller) {
  readingSheet(
    controller,
    ({ shown }) => counted("piles.deck", shown.view.deck),
    ({ shown }) => [
      settings.deckCounter ? counterGrid(shown) : quiet(tell("piles.counter-off")),
      settings.deckCounter && !shown.facts.counter.exact && quiet(tell("piles.unseen-about")),
      knownEnds(shown),
      pileSection("limbo", shown.view.limbo, true),
      pileSection("discards", shown.view.discard, true),
      moduleSections(shown),
    ],
  );
}

/** @param {Controller} controller */
export function openKnown(controller) {
  readingSheet(controller, tell("piles.known"), ({ shown }) => [quiet(tell("piles.known-about")), knownEnds(shown)]);
}

/** @param {Controller} controller */
export function openLimbo(controller) {
  readingSheet(controller, tell("piles.limbo"), ({ shown }) => [
    quiet(reworded("piles.limbo-about")),
    cardList(shown.view.limbo),
  ]);
}

/** @param {Controller} controller */
export function openDiscards(controller) {
  readingSheet(
    controller,
    ({ shown }) => counted("piles.discards", shown.view.discard.length),
    ({ shown }) => [cardList(shown.view.discard, { grouped: true }), moduleSections(shown)],
  );
}

/**
 * @param {Controller} controller
 * @param {number} seat
 */
export function openLabyrinth(controller, seat) {
  readingSheet(controller, tell("labyrinth.title"), ({ shown }) => [
    quiet(tell("labyrinth.about")),
    cardList(shown.view.labyrinths[seat]),
  ]);
}

/** @param {string} text */
const quiet = (text) => h("p", { class: "quiet" }, text);
