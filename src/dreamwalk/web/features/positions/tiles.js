/** A grid with one tile for each card or name, in which each keeps its place: a row for each color, then the rest. */

import { h, set } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { COLORS, colorOf, modulesIn, traitsOf } from "../../table/cards.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { hasArt, picture } from "../../ui/art.js";

const FEWEST_COLUMNS = 4;

/** @param {string} word */
const isCard = (word) => Boolean(traitsOf(word).role);

/**
 * A card, a Door by its color, or a name that one of these rules' modules has a drawing for.
 * @param {string} word
 * @param {string} rules
 */
export function wordArt(word, rules) {
  if (isCard(word)) return cardFace(word, { "data-explain": null });
  if (hasArt(`doors/${word}-lit`)) return picture(`doors/${word}-lit`, { class: "word-door" });
  const path = modulesIn(rules)
    .map(({ name }) => `${name}/${word}`)
    .find(hasArt);
  return path ? picture(path, { class: "word-drawing" }) : h("span", { class: "word-plain" }, nameOf(word));
}

/** @param {string} word */
export function wordName(word) {
  return nameOf(isCard(`${word}-door`) ? `${word}-door` : word);
}

/**
 * @param {object} grid
 * @param {string} grid.rules
 * @param {string[]} grid.words Cards in card order, or names.
 * @param {(word: string) => void} grid.onpick
 */
export function tileGrid({ rules, words, onpick }) {
  const rows = COLORS.map((color) => words.filter((word) => colorOf(word) === color));
  const ordered = [...rows.flat(), ...words.filter((word) => !rows.flat().includes(word))];
  const tiles = ordered.map((word) => {
    const count = h("b", { class: "tile-count" });
    const number = word.match(/\d+$/)?.[0]; // The tile shows only the card's upper part.
    const element = h(
      "button",
      { type: "button", class: "tile answer", "data-word": word, onclick: () => onpick(word) },
      h("span", { class: "tile-art", "aria-hidden": true }, wordArt(word, rules)),
      number && h("b", { class: "tile-number serif" }, number),
      count,
    );
    return { word, element, count };
  });
  const columns = rows[0].length > 2 ? rows[0].length : FEWEST_COLUMNS;
  const style = { "--columns": String(columns), "--rows": String(Math.ceil(words.length / columns)) };
  return {
    element: h(
      "div",
      { class: ["tiles", !words.some(isCard) && "of-names"], style },
      tiles.map((tile) => tile.element),
    ),
    /** @param {(word: string) => number | undefined} copiesOf How many are left, where that is counted. */
    count(copiesOf) {
      for (const { word, element, count } of tiles) {
        const [copies, name] = [copiesOf(word), wordName(word)];
        count.textContent = copies ? String(copies) : "";
        const label = copies === undefined ? name : say("position.editor.left", { name, copies });
        set(element, { "aria-label": label, title: name, "data-none": copies === 0 });
      }
    },
  };
}
