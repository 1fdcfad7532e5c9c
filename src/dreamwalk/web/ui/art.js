/** The drawings, and the small pictures that are composed of them. */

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

/**
 * A few cards spread as in a hand, for decoration. It is as tall as its style sheet makes it.
 * @param {...string} cards
 */
export function fan(...cards) {
  const middle = (cards.length - 1) / 2;
  const pictures = cards.map((card, place) => picture(`cards/${card}`, { style: { "--place": place - middle } }));
  return h("span", { class: "page-fan", style: { "--spread": middle } }, pictures);
}

/**
 * A module's picture, composed of one, two or three drawings. It is as large as its style sheet makes it.
 * @param {import("../core/dom.js").Child[]} drawings
 */
export function emblem(drawings) {
  return h("span", { class: "page-emblem", "data-drawings": drawings.length }, drawings);
}

/**
 * A game's Doors in small, the gained ones in their color and shape. Say the count in words beside it.
 * @param {{doors: string[], doors_needed: number}} game
 */
export function doorPips({ doors: colors, doors_needed }) {
  const pips = Array.from({ length: doors_needed }, (_, place) => {
    const color = colors[place];
    const style = color && {
      "--lit": `url("${artUrl(`doors/${color}-lit`)}")`,
      "--tone": `var(--${color}-3, var(--gold))`,
    };
    return h("span", { class: color && "lit", style });
  });
  return h("span", { class: "door-pips", style: { "--doors": String(doors_needed) } }, pips);
}
