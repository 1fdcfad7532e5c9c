/** How hard a rule set is, as measured: a name, moons, and two win rates. */

import { h } from "../core/dom.js";
import { percentOf, say } from "../core/words.js";
import { icon } from "./art.js";

/** @import {Depth} from "../transport/types.js" */

const DEEPEST = 5;

/**
 * A measured rate never reads as never or always.
 * @param {number} rate
 */
export function measuredRate(rate) {
  if (rate < 0.005) return say("progress.depth.rare", { share: percentOf(0.01) });
  return percentOf(Math.min(rate, 0.99));
}

/** @param {Depth | null} measured */
export function depthLines(measured) {
  if (!measured) {
    const about = h("p", { class: "row-about" }, say("progress.depth.unmeasured-about"));
    return h("div", { class: "depth" }, h("span", { class: "serif" }, say("progress.depth.unmeasured")), about);
  }
  const { depth, yardstick, expert, is_estimate } = measured;
  const moons = Array.from({ length: DEEPEST }, (_, at) =>
    h("span", { class: at < depth && "lit" }, icon("marks/moon")),
  );
  const label = say("progress.depth.moons", { depth, of: DEEPEST });
  return h(
    "div",
    { class: "depth" },
    h("span", { class: "serif" }, say(`progress.depth.${depth}`)),
    h("span", { class: "depth-moons", role: "img", "aria-label": label }, moons),
    h(
      "p",
      { class: "row-about" },
      say(`progress.depth.${is_estimate ? "estimate" : "rates"}`, {
        yardstick: measuredRate(yardstick),
        expert: expert === null ? "" : measuredRate(expert),
      }),
    ),
  );
}
