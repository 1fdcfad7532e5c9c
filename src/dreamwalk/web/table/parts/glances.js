/** Parts in one line each: rows that had to fold, and what a decision depends on. */

import { h } from "../../core/dom.js";

/** @import {Glance, Part} from "../types.js" */

/** @param {Glance} glance */
function attributesOf({ words, ready, place, open }) {
  return { "aria-label": words, "data-ready": Boolean(ready), "data-place": place, onclick: open };
}

/**
 * A row's stand-in, which opens the whole. It is hidden until fitting folds the row.
 * @param {Part} row
 * @param {number} at
 */
export function foldedRow({ glance }, at) {
  const standIn = { class: "glance", "aria-haspopup": "dialog", "data-for": at, hidden: true };
  return glance && h("button", { ...standIn, ...attributesOf(glance) }, glance.art);
}

/**
 * They are no controls for the keyboard or a screen reader, which have the strip that shows the table.
 * @param {Part["glance"][]} piles
 * @param {Part["glance"][]} rows
 */
export function context(piles, rows) {
  const lines = [...piles, ...rows].map(
    (glance, at) =>
      glance &&
      h(
        "span",
        { class: ["glance", at < piles.length && "glance-piles"], role: "img", ...attributesOf(glance) },
        glance.art,
      ),
  );
  return h("div", { class: "context" }, lines);
}
