import { fill, findAll } from "./dom.js";
import { language } from "./words.js";

/** @import {Child} from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when what it shows has changed. Focus returns to the child with the same `data-key` or id.
 * @param {Element} element
 * @param {unknown} shown All that `build` depends on, as JSON values.
 * @param {() => Child} build
 */
export function redraw(element, shown, build) {
  const signature = JSON.stringify([language(), shown]);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const active = element.contains(document.activeElement) ? document.activeElement : null;
  const focused = active?.getAttribute("data-key") ?? active?.id;
  fill(element, build());
  if (focused) findAll(element, `[data-key="${focused}"], [id="${focused}"]`)[0]?.focus({ preventScroll: true });
}
