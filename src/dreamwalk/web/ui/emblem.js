import { h } from "../core/dom.js";

/**
 * A module's picture, composed of one, two or three drawings. It is as large as its style sheet makes it.
 * @param {import("../core/dom.js").Child[]} drawings
 */
export function emblem(drawings) {
  return h("span", { class: "page-emblem", "data-drawings": drawings.length }, drawings);
}
