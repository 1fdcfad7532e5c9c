/** How hard a rule set is: a name and moons, with the measured win rates a tap behind them. */

import { h } from "../core/dom.js";
import { percentOf, say } from "../core/words.js";
import { icon } from "./art.js";
import { openSheet } from "./sheet.js";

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
function ratesOf(measured) {
  if (!measured) return say("progress.depth.unmeasured-about");
  const { yardstick, expert } = measured;
  if (expert === null) return say("progress.depth.estimate", { yardstick: measuredRate(yardstick) });
  return say("progress.depth.rates", { yardstick: measuredRate(yardstick), expert: measuredRate(expert) });
}

/** @param {Depth | null} measured */
export function depthMoons(measured) {
  const depth = measured?.depth ?? 0;
  const name = say(`progress.depth.${depth || "unmeasured"}`);
  const moons = Array.from({ length: DEEPEST }, (_, at) =>
    h("span", { class: at < depth && "lit" }, icon("marks/moon")),
  );
  const label = say("progress.depth.moons", { depth, of: DEEPEST });
  const onclick = () =>
    openSheet(name, () => [h("p", null, say("progress.depth.about")), h("p", { class: "quiet" }, ratesOf(measured))]);
  return h(
    "button",
    { class: "depth", type: "button", "aria-haspopup": "dialog", onclick },
    h("span", { class: "serif" }, name),
    measured && h("span", { class: "depth-moons", role: "img", "aria-label": label }, moons),
  );
}
