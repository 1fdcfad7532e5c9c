import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { nameOf } from "../../table/parts/card.js";
import { readingSheet } from "../../table/sheets/sheet.js";
import { spokenAs, tell } from "../../table/wording.js";
import { explainPremonition, markedTile } from "./tile.js";

/** @import {Part, Scene} from "../../table/types.js" */

/** @type {(scene: Scene) => Part} */
export function premonitionRow({ board, shown, controller }) {
  /** @type {string[]} */
  const names = board.zones.premonitions;
  const tiles = names.map((name) => ({ name, armed: name in shown.facts.armed }));
  const [words, open] = [describe(tiles), () => readingSheet(controller, tell("premonitions.title"), explained)];
  const title = h(
    "div",
    { class: "row-title" },
    h("h2", null, tell("premonitions.title")),
    tiles.some(({ armed }) => armed) && h("span", { class: "premonitions-warning" }, tell("premonitions.armed")),
    !tiles.length && h("span", null, tell("premonitions.none")),
  );
  const drawn = tiles.map((tile) =>
    h(
      "span",
      { key: tile.name, class: ["premonition", tile.armed && "armed"], "data-premonition": tile.name },
      markedTile(tile),
      h("span", { class: "premonition-caption" }, tell(`premonitions.short.${tile.name}`)),
    ),
  );
  const row = { class: "premonitions-row", "aria-haspopup": "dialog", onclick: open };
  return {
    place: "row",
    name: "premonitions",
    attributes: { "data-count": tiles.length > 4 ? "many" : "few" },
    content: [title, tiles.length > 0 && h("button", row, spokenAs(words, drawn))],
    glance: tiles.length ? { art: tiles.map(markedTile), words, open } : null,
  };
}

/** @param {{name: string, armed: boolean}[]} tiles */
function describe(tiles) {
  const each = tiles.map(({ name, armed }) =>
    sentences(`${nameOf(name)}: ${tell(`premonitions.short.${name}`)}.`, armed && `${tell("premonitions.armed")}.`),
  );
  return sentences(`${tell("premonitions.title")}.`, ...each);
}

/** @param {Scene} scene */
function explained({ shown: { view, facts } }) {
  return view.premonitions.map((premonition) => {
    const { art, name, text } = explainPremonition(premonition);
    const doors = facts.armed[premonition]?.map((color) => `${color}-door`);
    const warning = doors && h("p", { class: "armed" }, tell("premonitions.armed-by", { doors }));
    return h(
      "div",
      { class: "sheet-premonition" },
      art,
      h("div", null, h("h3", null, name), h("p", { class: "quiet" }, text), warning),
    );
  });
}
