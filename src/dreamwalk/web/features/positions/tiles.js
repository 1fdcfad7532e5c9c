/** A grid with one tile for each card or name, in which each keeps its place: a row for each color, then the rest. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { COLORS, colorOf, modulesIn, traitsOf } from "../../table/cards.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { hasArt, picture } from "../../ui/art.js";

const FEWEST_COLUMNS = 4;
const MOST_COLUMNS_WITH_REST = 6;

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
  const rest = words.filter((word) => !rows.flat().includes(word));
  const width = rows[0].length;
  // A fifth row is below a short screen's edge, and its Nightmare is the commonest card of all.
  const isBeside = width > 2 && width < MOST_COLUMNS_WITH_REST && rest.length > 0 && rest.length <= rows.length;
  const columns = isBeside ? width + 1 : width > 2 ? width : FEWEST_COLUMNS;
  const areaOf = (/** @type {string} */ word) =>
    rest.includes(word)
      ? `${rest.indexOf(word) + 1} / ${columns}`
      : `${rows.findIndex((row) => row.includes(word)) + 1}`;
  const tiles = [...rows.flat(), ...rest].map((word) => {
    const [copies, name] = [copiesOf(word), wordName(word)];
    const number = word.match(/\d+$/)?.[0]; // The tile shows only the card's upper part.
    return h(
      "button",
      {
        key: word,
        type: "button",
        class: "tile answer",
        style: isBeside ? { "grid-area": areaOf(word) } : undefined,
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
  const height = isBeside ? rows.length : Math.ceil(words.length / columns);
  const style = { "--columns": String(columns), "--rows": String(height) };
  return h("div", { class: ["tiles", !words.some(isCard) && "of-names"], style }, tiles);
}
