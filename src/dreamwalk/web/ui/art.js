import { h } from "../core/dom.js";

/** @param {string} path Under art/, without ".svg": "cards/red-sun". */
export function artUrl(path) {
  return `/static/art/${path}.svg`;
}

/**
 * A drawing in its own colors. Without `alt` it is decoration.
 * @param {string} path
 * @param {import("../core/dom.js").Attributes} [attributes]
 */
export function picture(path, attributes = {}) {
  return h("img", { src: artUrl(path), alt: "", draggable: "false", ...attributes });
}

/**
 * A drawing's shape in the color of the text around it, as large as `--icon`.
 * @param {string} name One of art/icons, or a path such as "marks/sun".
 */
export function icon(name) {
  const url = artUrl(name.includes("/") ? name : `icons/${name}`);
  return h("span", { class: "icon", "aria-hidden": true, style: { "--shape": `url("${url}")` } });
}
