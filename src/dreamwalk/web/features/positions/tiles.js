/** A grid with one tile for each card or name, in which each keeps its place: a row for each color, then the rest. */

import { h } from "../../core/dom.js";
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
 * @param {(word: string) => number | undefined} grid.copiesOf How many are left, where that is counted.
 */
export function tileGrid({ rules, words, onpick, copiesOf }) {
  const rows = COLORS.map((color) => words.filter((word) => colorOf(word) === color));
  const ordered = [...rows.flat(), ...words.filter((word) => !rows.flat().includes(word))];
  const tiles = ordered.map((word) => {
    const [copies, name] = [copiesOf(word), wordName(word)];
    const number = word.match(/\d+$/)?.[0]; // The tile shows only the card's upper part.
    return h(
      "button",
      {
        key: word,
        type: "button",
        class: "tile answer",
        title: name,
        "aria-label": copies === undefined ? name : say("position.editor.left", { name, copies }),
        "data-word": word,
        "data-none": copies === 0,
        onclick: () => onpick(word),
      },
      h("span", { class: "tile-art", "aria-hidden": true }, wordArt(word, rules)),
      number && h("b", { class: "tile-number serif" }, number),
      h("b", { class: "tile-count" }, copies || null),
    );
  });
  const columns = rows[0].length > 2 ? rows[0].length : FEWEST_COLUMNS;
  const style = { "--columns": String(columns), "--rows": String(Math.ceil(words.length / columns)) };
  return h("div", { class: ["tiles", !words.some(isCard) && "of-names"], style }, tiles);
}
