/** "You or the cards?": the sum as a staircase of bars, and the two draws that mattered most. */

import { h } from "../../core/dom.js";
import { icon, picture } from "../../ui/art.js";
import { coach, percent } from "../coach/wording.js";

/** @import {Account, Review, Swing} from "../../transport/types.js" */

const MOST_CARDS = 5;

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {Review} review */
export function account(review) {
  const { terms } = review.account;
  return h(
    "div",
    { class: "account-body" },
    h("p", { class: "row-about" }, coach("review.points")),
    staircase(terms),
    terms.some(([name]) => name === "table") && h("p", { class: "row-about" }, coach("review.unasked")),
    swing("luckiest", review.luckiest, icon("marks/sun")),
    swing("unluckiest", review.unluckiest, picture("marks/nightmare")),
  );
}

/**
 * Each bar starts where the one above it ends.
 * @param {Account["terms"]} terms
 */
function staircase(terms) {
  let total = 0;
  const steps = terms.map(([name, points], nth) => {
    const isLevel = nth === 0 || nth === terms.length - 1;
    const from = isLevel ? 0 : total;
    total = from + points;
    return { name, points, isLevel, ends: [from, total] };
  });
  const ends = steps.flatMap((step) => step.ends);
  const [low, high] = [Math.min(0, ...ends), Math.max(100, ...ends)];
  const share = (/** @type {number} */ points) => String((points - low) / (high - low));
  const rows = steps.map(({ name, points, isLevel, ends: own }) =>
    h(
      "div",
      { "data-term": name, "data-tone": isLevel ? "level" : points < 0 ? "loss" : "gain" },
      h("dt", null, coach(`review.sum.${name}`)),
      h(
        "dd",
        { style: { "--from": share(Math.min(...own)), "--to": share(Math.max(...own)) } },
        h("b", null, isLevel ? points : signed(points)),
      ),
    ),
  );
  return h("dl", { class: "account-sum" }, rows);
}

/**
 * @param {string} name
 * @param {Swing | null} drawn
 * @param {import("../../core/dom.js").Child} mark As on the chart.
 */
function swing(name, drawn, mark) {
  if (!drawn) return null;
  const { turn, batches, before, after } = drawn;
  const change = coach("review.change", { before: percent(before), after: percent(after) });
  const story = batches.map(({ kind, cards }) => coach(`review.swing.${kind}`, { cards })).join(" ");
  const faces = batches[0].cards.slice(0, MOST_CARDS).map((card) => picture(`cards/${card}`, { class: "coach-card" }));
  return h(
    "div",
    { class: ["account-swing", name] },
    h("h3", null, mark, coach(`review.${name}`)),
    h("span", { class: "account-cards" }, faces),
    h("p", null, `${coach("review.turn", { turn })}: ${change}. `, h("span", { class: "quiet" }, story)),
  );
}
