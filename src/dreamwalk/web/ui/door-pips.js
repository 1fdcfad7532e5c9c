import { h } from "../core/dom.js";
import { artUrl } from "./art.js";

export const DOORS_TO_WIN = 8;

/**
 * Eight small Doors, the gained ones in their color and shape. Say the count in words beside it.
 * @param {string[]} colors
 */
export function doorPips(colors) {
  const pips = Array.from({ length: DOORS_TO_WIN }, (_, place) => {
    const color = colors[place];
    const style = color && { "--lit": `url("${artUrl(`doors/${color}-lit`)}")`, "--tone": `var(--${color}-3)` };
    return h("span", { class: color && "lit", style });
  });
  return h("span", { class: "door-pips" }, pips);
}
