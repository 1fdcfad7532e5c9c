/** How high a moment of the game stands on the review's chart, from 0 to 1. */

import { coach, figure, percent } from "../coach/wording.js";

/** @typedef {{chance: number, spare: number | null}} Worth */
/** @typedef {{title: string, height: (worth: Worth) => number, levels: [height: number, label: string][], read: (worth: Worth) => string}} Scale */

const EDGE = 0.005;
const CARDS_STEP = 10;

/** @param {number} chance */
function logOdds(chance) {
  const held = Math.min(Math.max(chance, EDGE), 1 - EDGE);
  return Math.log(held / (1 - held));
}

/**
 * Chances are drawn in log-odds, so that 98% to 95% shows as the fall that it is.
 * @param {import("../../transport/types.js").Review} review
 * @returns {Scale}
 */
export function scaleOf({ measure, turns, score }) {
  const read = (/** @type {Worth} */ worth) => figure(worth, measure);
  if (measure === "cards") {
    const most = CARDS_STEP * Math.ceil(Math.max(1, score ?? 0, ...turns.map(({ spare }) => spare + 1)) / CARDS_STEP);
    return {
      title: coach("review.chart-cards"),
      height: ({ spare }) => Math.min((spare ?? 0) / most, 1),
      levels: [0, 0.5, 1].map((share) => [share, String(share * most)]),
      read,
    };
  }
  const height = (/** @type {{chance: number}} */ { chance }) => 0.5 + logOdds(chance) / (2 * logOdds(1));
  /** @type {Scale["levels"]} */
  const levels = [0.01, 0.1, 0.5, 0.9, 0.99].map((chance) => [height({ chance }), percent(chance)]);
  return { title: coach("review.chart"), height, levels, read };
}
