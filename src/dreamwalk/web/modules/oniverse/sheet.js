/** The Denizens in words: those rallied, a partner's, and those still to come. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { term } from "../../core/words.js";
import { kindOf, tally } from "../../table/cards.js";
import { legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { cardList, readingSheet, section, sheetAnswer } from "../../table/sheets/sheet.js";
import { stressed, tell } from "../../table/wording.js";
import { powerOf } from "./using.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Controller, Scene, Table} from "../../table/types.js" */

/**
 * None while the deck counter is off.
 * @param {Table} table
 */
export function stillInDeck({ facts }) {
  if (!settings.deckCounter) return [];
  const left = Object.entries(facts.counter.cards).filter(([card]) => kindOf(card) === "denizen");
  return left.flatMap(([card, copies]) => Array.from({ length: copies }, () => card));
}

/** @param {Table} table */
export function denizensInDeck(table) {
  const cards = stillInDeck(table);
  return cards.length > 0 && section(tell("denizens.in-deck"), cardList(cards, { grouped: true }));
}

/**
 * @param {[card: string, copies: number]} denizen
 * @param {Child} [text]
 * @param {Child} [button]
 */
function entry([card, copies], text = term(card, "about"), button = null) {
  const name = h("h4", { class: "serif" }, nameOf(card), copies > 1 && ` ×${copies}`);
  return h(
    "div",
    { class: "sheet-denizen" },
    cardFace(card),
    h("div", null, name, h("p", { class: "sheet-warning" }, text)),
    button,
  );
}

/**
 * @param {string} key
 * @param {string[]} cards
 */
function listing(key, cards) {
  const entries = tally(cards).map((denizen) => entry(denizen));
  return cards.length > 0 && section(tell(`denizens.${key}`), entries);
}

/** @param {Table} table */
export function partnersDenizens({ view: { denizens = [], kept = [] }, seat }) {
  const [theirs = [], theirKept = []] = [denizens[1 - seat], kept[1 - seat]];
  return [
    listing("partners", theirs),
    theirKept.length > 0 && section(tell("denizens.partners-kept"), cardList(theirKept)),
  ];
}

/** @param {Controller} controller */
export function openDenizens(controller) {
  readingSheet(controller, tell("denizens.title"), describeDenizens);
}

/** @param {Scene} scene */
function describeDenizens(scene) {
  const table = scene.shown;
  const { denizens = [] } = table.view;
  const own = tally(denizens[table.seat]).map((denizen) => {
    const [card] = denizen;
    const move = legalMoves(table, "use").find((one) => one.card === card);
    if (move) return entry(denizen, stressed(powerOf(move, scene)), sheetAnswer(scene, move, tell("use.short")));
    const why = table.facts.denizens?.find((one) => one.card === card)?.why;
    return entry(denizen, [term(card, "about"), " ", h("em", null, tell(`denizens.why.${why ?? "step"}`))]);
  });
  return [
    h("p", { class: "quiet" }, tell("explain.denizen")),
    own.length > 0 && section(tell("denizens.rallied"), own),
    partnersDenizens(table),
    listing("in-deck", stillInDeck(table)),
  ];
}
