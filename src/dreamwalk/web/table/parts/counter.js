/** What is left in the deck, by color and kind. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { term } from "../../core/words.js";
import { COLORS, cardsIn, colorOf, kindOf, traitsOf } from "../cards.js";
import { tell } from "../wording.js";
import { colorMark, kindIcon } from "./card.js";

/** @import {Scene, Table} from "../types.js" */

/** More cards outside the grid than this go in a line under it. */
const BESIDE_AT_MOST = 2;

/** @param {Table} table */
function counterTitle({ facts }) {
  return tell(facts.counter.exact ? "piles.in-deck" : "piles.unseen");
}

/** @param {string} name */
function spoken(name) {
  return h("span", { class: "sr-only" }, term(name, "plural"));
}

/** @param {Table} table */
export function counterGrid(table) {
  const cards = cardsIn(table.rules);
  const count = (/** @type {string[]} */ some) =>
    some.reduce((sum, card) => sum + (table.facts.counter.cards[card] ?? 0), 0);
  const chambers = cards.filter((card) => traitsOf(card).role === "chamber");
  const colors = [...new Set([...COLORS, ...chambers.map(colorOf)])].filter(Boolean);
  const inGrid = cards.filter((card) => colors.includes(colorOf(card)));
  const kinds = [...new Set(inGrid.map(kindOf))];
  const others = cards.filter((card) => !inGrid.includes(card));

  /** @type {(color: string, kind: string) => import("../../core/dom.js").Child} */
  const cell = (color, kind) => {
    const some = inGrid.filter((card) => colorOf(card) === color && kindOf(card) === kind);
    return h("td", { class: [!count(some) && "none"] }, some.length > 0 && count(some));
  };
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, counterTitle(table)),
    kinds.map((kind) => h("th", { scope: "col" }, kindIcon(kind), spoken(kind))),
  );
  const rows = colors.map((color) =>
    h(
      "tr",
      { "data-color": color },
      h("th", { scope: "row" }, colorMark(color), term(color, "nom")),
      kinds.map((kind) => cell(color, kind)),
    ),
  );
  const item = (/** @type {string} */ kind) => {
    const some = others.filter((card) => kindOf(card) === kind);
    const [card, more] = some;
    const mark = colorOf(card) ? colorMark(colorOf(card)) : kindIcon(kind);
    return h("li", { "data-explain": more ? null : card }, mark, spoken(more ? kind : card), h("b", null, count(some)));
  };
  const items = [...new Set(others.map(kindOf))].map(item);
  const isLong = items.length > BESIDE_AT_MOST || colors.length > COLORS.length;
  return h(
    "div",
    { class: ["counter", isLong && "long"] },
    h("table", null, h("thead", null, head), h("tbody", null, rows)),
    h("ul", null, items),
  );
}

/** @param {Scene} scene */
export function counter({ shown }) {
  return h("div", { class: "counter-part" }, (settings.deckCounter || shown.allows.names_draws) && counterGrid(shown));
}
