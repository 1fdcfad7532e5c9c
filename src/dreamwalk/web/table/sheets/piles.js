/** The piles, opened up. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { tell } from "../drawing.js";
import { counterGrid } from "../parts/counter.js";
import { cardList, readingSheet, section } from "./sheet.js";

/** @import {Desk, Table} from "../types.js" */

/**
 * @param {string} key
 * @param {string[]} cards
 * @param {boolean} grouped
 */
function pile(key, cards, grouped) {
  return cards.length > 0 && section(`${tell(`piles.${key}`)} · ${cards.length}`, cardList(cards, { grouped }));
}

/** @param {Table} table */
function knownEnds({ view }) {
  return [pile("top", view.top, false), pile("bottom", view.bottom, false)];
}

/**
 * The deck counter, and under it every other pile, since a decision may hide their own buttons.
 * @param {Desk} desk
 */
export function openDeck(desk) {
  readingSheet(() => {
    const { table } = desk.scene();
    const { deck, limbo, discard, removed } = table.view;
    return [
      `${tell("piles.deck")}: ${tell("count", { count: deck })}`,
      [
        settings.deckCounter ? counterGrid(table) : h("p", { class: "quiet" }, tell("piles.counter-off")),
        settings.deckCounter && !table.facts.counter.exact && h("p", { class: "quiet" }, tell("piles.unseen-about")),
        knownEnds(table),
        pile("limbo", limbo, true),
        pile("discards", discard, true),
        pile("removed", removed, true),
      ],
    ];
  });
}

/** @param {Desk} desk */
export function openKnown(desk) {
  readingSheet(() => [
    tell("piles.known"),
    [h("p", { class: "quiet" }, tell("piles.known-about")), knownEnds(desk.scene().table)],
  ]);
}

/** @param {Desk} desk */
export function openLimbo(desk) {
  readingSheet(() => {
    const { limbo } = desk.scene().table.view;
    return [tell("piles.limbo"), [h("p", { class: "quiet" }, tell("piles.limbo-about")), cardList(limbo)]];
  });
}

/** @param {Desk} desk */
export function openDiscards(desk) {
  readingSheet(() => {
    const { discard, removed } = desk.scene().table.view;
    const title = `${tell("piles.discards")}: ${tell("count", { count: discard.length })}`;
    return [title, [cardList(discard, { grouped: true }), pile("removed", removed, true)]];
  });
}

/**
 * @param {Desk} desk
 * @param {number} seat
 */
export function openLabyrinth(desk, seat) {
  readingSheet(() => {
    const cards = desk.scene().table.view.labyrinths[seat];
    return [tell("labyrinth.title"), [h("p", { class: "quiet" }, tell("labyrinth.about")), cardList(cards)]];
  });
}
