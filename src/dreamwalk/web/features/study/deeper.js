/** A deeper look: it asks for a few more deals at a time, until it is stopped or its sheet is closed. */

import { fill, h } from "../../core/dom.js";
import { capital, percentOf } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { named } from "../coach/wording.js";
import { sayStudy } from "./wording.js";

/** @import {Trial, Trials} from "../../transport/types.js" */

/**
 * @param {string} game
 * @param {number} version
 */
export function deeperLook(game, version) {
  const results = h("div", { class: "study-deeper" }, h("p", { class: "row-about" }, sayStudy("deeper.about")));
  const toggle = button(sayStudy("deeper.start"), () => (isWanted ? rest() : run()), { id: "deeper" });
  let [isWanted, isAsking] = [false, false];

  function rest() {
    isWanted = false;
    toggle.textContent = sayStudy("deeper.more");
  }

  async function run() {
    isWanted = true;
    toggle.textContent = sayStudy("deeper.stop");
    if (isAsking) return;
    isAsking = true;
    while (isWanted && toggle.closest("dialog")?.open) {
      const trials = await attempt(() => call("look_deeper", { game, version }));
      if (trials) fill(results, report(trials));
      toggle.hidden = Boolean(trials && trials.deals === trials.most);
      if (!trials || toggle.hidden) rest();
    }
    isAsking = false;
  }

  return [toggle, results];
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
