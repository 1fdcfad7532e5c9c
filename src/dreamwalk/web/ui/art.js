import { h } from "../core/dom.js";
import { fetchJson } from "../core/files.js";

/** @type {Record<string, string>} Every drawing of art/, as a data URL. */
const DRAWINGS = await fetchJson("art.json");

/** @type {Record<string, string>} Each long text is made once, so a render sees at a glance that it is the same. */
const sources = {};
/** @type {Record<string, Record<string, string>>} */
const shapes = {};

/** @param {string} path Under art/, without ".svg": "cards/red-sun". */
export function artUrl(path) {
  if (!(path in DRAWINGS)) console.error(`No drawing ${path}`);
  return DRAWINGS[path];
}

/** @param {string} path */
export function hasArt(path) {
  return path in DRAWINGS;
}

/**
 * A drawing in its own colors. Without `alt` it is decoration.
 * @param {string} path
 * @param {import("../core/dom.js").Attributes} [attributes]
 */
export function picture(path, attributes = {}) {
  // The name after "#" is for style sheets and the inspector.
  sources[path] ??= `${artUrl(path)}#${path}.svg`;
  return h("img", { src: sources[path], alt: "", draggable: false, ...attributes });
}

/**
 * A drawing's shape in the color of the text around it, as large as `--icon`.
 * @param {string} name One of art/icons, or a path such as "marks/sun".
 */
export function icon(name) {
  shapes[name] ??= { "--shape": `url("${artUrl(name.includes("/") ? name : `icons/${name}`)}")` };
  return h("span", { class: "icon", "aria-hidden": true, style: shapes[name] });
}
