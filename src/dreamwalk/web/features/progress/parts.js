/** What the progress screens share. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";

/** @import {Child} from "../../core/dom.js" */

/**
 * Says one of these screens' own messages.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function words(key, values) {
  return say(`progress.${key}`, values);
}

/** @param {[figure: string | number, label: string][]} figures */
export function figureRow(figures) {
  return h(
    "ul",
    { class: "figures" },
    figures.map(([figure, label]) => h("li", null, h("b", { class: "serif" }, figure), " ", label)),
  );
}

/**
 * @param {string} name
 * @param {string} title
 * @param {...Child} content
 */
export function panel(name, title, ...content) {
  return h("section", { class: ["page-panel progress-panel", name] }, h("h2", null, title), content);
}
