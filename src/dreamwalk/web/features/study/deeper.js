/** A deeper look: it asks for a few more deals at a time, until it is stopped or its sheet is closed. */

import { h } from "../../core/dom.js";
import { capital, percentOf } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { named } from "../coach/wording.js";
import { sayStudy } from "./wording.js";

/** @import {Trial, Trials} from "../../transport/types.js" */

/** @typedef {{trials: Trials | null, isWanted: boolean, isAsking: boolean}} Look */

/**
 * @param {{game: string, version: number}} board
 * @param {Look} look
 * @param {import("../../core/view.js").Update<Look>} update
 */
export function deeperLook(board, look, update) {
  async function toggle() {
    update({ isWanted: !look.isWanted });
    if (look.isAsking) return;
    look.isAsking = true;
    while (look.isWanted) {
      const trials = await attempt(() => call("look_deeper", board));
      update(trials ? { trials, isWanted: look.isWanted && trials.deals < trials.most } : { isWanted: false });
    }
    look.isAsking = false;
  }

  const { trials, isWanted } = look;
  const label = sayStudy(`deeper.${isWanted ? "stop" : trials ? "more" : "start"}`);
  return [
    (!trials || trials.deals < trials.most) && button(label, toggle, { id: "deeper" }),
    h(
      "div",
      { class: "study-deeper" },
      trials ? report(trials) : [isWanted && waiting(), h("p", { class: "row-about" }, sayStudy("deeper.about"))],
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
    h(
      "ol",
      { class: "study-rows" },
      moves.map((trial, rank) => trialRow(trial, deals, rank)),
    ),
  ];
}

/**
 * @param {Trial} trial
 * @param {number} deals
 * @param {number} rank
 */
function trialRow({ decision, wins, interval, lead: [least, most] }, deals, rank) {
  const [low, high] = interval.map(percentOf);
  const against = rank > 0 && sayStudy(`deeper.${most < 0 ? "worse" : least > 0 ? "better" : "level"}`);
  const note = [sayStudy("deeper.range", { low, high }), against].filter(Boolean).join(" · ");
  const words = h("span", null, h("span", { class: "serif" }, capital(named(decision))), h("small", null, note));
  return h("li", { class: "study-row" }, words, h("b", null, percentOf(wins / deals)));
}
