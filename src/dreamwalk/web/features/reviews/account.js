/** "You or the cards?": the sum as a staircase of bars, and the two draws that mattered most. */

import { h } from "../../core/dom.js";
import { icon, picture } from "../../ui/art.js";
import { change, coach, pointsBetween, signed } from "../coach/wording.js";

/** @import {Account, Review, Swing} from "../../transport/types.js" */

const MOST_CARDS = 7;

/** @param {Review} review */
export function account(review) {
  const { terms, unasked } = review.account;
  return h(
    "section",
    { class: "page-panel account" },
    h("h2", null, coach("review.question")),
    h("p", { class: "row-about" }, coach("review.points")),
    staircase(terms),
    unasked > 0 && h("p", { class: "row-about" }, coach("review.unasked", { count: unasked })),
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
  const { turn, kind, cards, before, after } = drawn;
  const faces = cards.slice(0, MOST_CARDS).map((card) => picture(`cards/${card}`, { class: "coach-card" }));
  return h(
    "div",
    { class: ["account-swing", name] },
    h("h3", null, mark, coach(`review.${name}`), h("b", null, pointsBetween(before, after))),
    h("span", { class: "account-cards" }, faces),
    h(
      "p",
      null,
      `${coach("review.turn", { turn })}: ${change(before, after)}. `,
      h("span", { class: "quiet" }, coach(`review.swing.${kind}`, { cards })),
    ),
  );
}
