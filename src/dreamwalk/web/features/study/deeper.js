/** A deeper look: it asks for a few more deals at a time, until it is stopped or its sheet is closed. */

import { h } from "../../core/dom.js";
import { capital, percentOf } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { showRefusal } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { named } from "../coach/wording.js";
import { sayStudy } from "./wording.js";

/** @import {Trial, Trials} from "../../transport/types.js" */

/** @typedef {{trials: Trials | null, asking: AbortController | null}} Look */

/**
 * @param {{game: string, version: number}} board
 * @param {Look} look
 * @param {import("../../core/view.js").Update<Look>} update
 */
export function deeperLook(board, look, update) {
  /** @param {Event} event */
  async function toggle({ currentTarget }) {
    if (look.asking) {
      look.asking.abort();
      return update({ asking: null });
    }
    const asking = new AbortController();
    const { signal } = asking;
    update({ asking });
    // The figures come beneath the button, which may lie at the sheet's lower edge.
    /** @type {Element} */ (currentTarget).scrollIntoView({ block: "center" });
    try {
      do update({ trials: await call("look_deeper", board, { signal }) });
      while (look.trials && look.trials.deals < look.trials.most);
    } catch (error) {
      if (!signal.aborted) showRefusal(error);
    }
    if (!signal.aborted) update({ asking: null });
  }

  const { trials, asking } = look;
  const label = sayStudy(`deeper.${asking ? "stop" : trials ? "more" : "start"}`);
  return [
    (!trials || trials.deals < trials.most) && button(label, toggle, { id: "deeper" }),
    h(
      "div",
      { class: "study-deeper" },
      trials ? report(trials) : [asking && waiting(), h("p", { class: "row-about" }, sayStudy("deeper.about"))],
    ),
  ];
}

/** With many expansions, even the first deal takes some seconds. */
function waiting() {
  const text = sayStudy("deeper.first");
  return [h("progress", { "aria-label": text }), h("p", { class: "row-about" }, text)];
}

/** @param {Trials} trials */
function report({ deals, most, moves }) {
  const progress = sayStudy("deeper.progress", { deals, most });
  return [
    h("progress", { value: deals, max: most, "aria-label": progress }),
    h("p", { class: "row-about" }, progress),
    h("ol", { class: "study-rows" }, moves.map(trialRow)),
  ];
}

/**
 * @param {Trial} trial
 * @param {number} rank
 */
function trialRow({ decision, deals, wins, interval, lead: [least, most] }, rank) {
  const [low, high] = interval.map(percentOf);
  const against = rank > 0 && sayStudy(`deeper.${most < 0 ? "worse" : least > 0 ? "better" : "level"}`);
  const note = deals > 0 && [sayStudy("deeper.range", { low, high }), against].filter(Boolean).join(" · ");
  const words = h("span", null, h("span", { class: "serif" }, capital(named(decision))), h("small", null, note));
  return h("li", { class: "study-row" }, words, h("b", null, deals ? percentOf(wins / deals) : "…"));
}
