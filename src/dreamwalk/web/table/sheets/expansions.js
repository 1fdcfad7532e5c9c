/** The Premonitions and the Towers, in words. */

import { h } from "../../core/dom.js";
import { tell } from "../drawing.js";
import { explanation } from "../input/explain.js";
import { cardList, tableSheet } from "./sheet.js";

/** @import {Desk} from "../types.js" */

/** @param {Desk} desk */
export function openPremonitions(desk) {
  const { view, facts } = desk.scene().table;
  const rows = view.premonitions.map((premonition) => {
    const { art, name, text } = explanation(premonition);
    const doors = facts.armed[premonition]?.map((color) => `${color}-door`);
    const warning = doors && h("p", { class: "armed" }, tell("premonitions.armed-by", { doors }));
    return h(
      "div",
      { class: "sheet-premonition" },
      art,
      h("div", null, h("h3", null, name), h("p", { class: "quiet" }, text), warning),
    );
  });
  tableSheet(tell("premonitions.title"), rows);
}

/** @param {Desk} desk */
export function openTowers(desk) {
  tableSheet(tell("towers.title"), [
    h("p", { class: "quiet" }, tell("towers.about")),
    cardList(desk.scene().table.view.towers),
  ]);
}
