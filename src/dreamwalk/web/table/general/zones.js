/** A plain row for each zone of a module that the page does not know. */

import { h } from "../../core/dom.js";
import { sentences, term } from "../../core/words.js";
import { extensions } from "../extensions.js";
import { cardFace, listed, nameOf } from "../parts/card.js";
import { cardList, readingSheet } from "../sheets/sheet.js";
import { about, spokenAs, tell } from "../wording.js";

/** @import {Facts, Part, Scene, Table} from "../types.js" */
/** @typedef {Facts["zones"][number]} Zone */

/**
 * A zone's cards in their piles, or else what it holds as text.
 * @param {Table} table
 * @param {Zone} zone
 * @returns {{piles: string[][], text: string}}
 */
function contents({ view }, { key, shape }) {
  const value = /** @type {Record<string, any>} */ (view)[key];
  if (shape === "number") return { piles: [], text: String(value) };
  if (shape === "names") return { piles: [], text: value.map((/** @type {string} */ name) => term(name)).join(", ") };
  const piles = shape === "row" || shape === "pile" ? [value] : value;
  return { piles, text: tell("count", { count: piles.flat().length }) };
}

/** @type {(scene: Scene, zone: Zone) => Part} */
function zoneRow({ shown, controller }, zone) {
  const { key, module } = zone;
  const open = () =>
    readingSheet(controller, nameOf(key), (scene) => {
      const { piles, text } = contents(scene.shown, zone);
      const words = sentences(about(key) || about(module), !piles.length && text);
      return [h("p", { class: "quiet" }, words), piles.map((pile) => cardList(pile))];
    });
  const { piles, text } = contents(shown, zone);
  const words = sentences(`${nameOf(key)}: ${text}.`, ...piles.map((pile) => pile.length && listed(pile)));
  const faces = (/** @type {string[]} */ pile) => pile.map((card) => h("span", null, cardFace(card)));
  const drawn = spokenAs(
    words,
    h("span", { class: "row-title" }, h("b", { class: "serif" }, nameOf(key)), h("span", null, text)),
    piles.map((pile) => h("span", { class: "zone-pile" }, faces(pile))),
  );
  return {
    place: "row",
    name: "zone",
    content: h("button", { class: "zone-row", "data-place": key, "aria-haspopup": "dialog", onclick: open }, drawn),
    glance: { art: `${nameOf(key)}: ${text}`, words, open, place: key },
  };
}

/** @param {Scene} scene */
export function generalRows(scene) {
  const isKnown = (/** @type {Zone} */ zone) => extensions().some(({ module }) => module === zone.module);
  return scene.shown.facts.zones.flatMap((zone) => (isKnown(zone) ? [] : zoneRow(scene, zone)));
}
