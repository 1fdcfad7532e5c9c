/** Puts the coach's data into words. */

import { language, say } from "../../core/words.js";

/** @import {Named, Phrase, Verdict} from "../../transport/types.js" */
/** @typedef {Verdict["measure"]} Measure */

const FINE = [0.95, 0.9995];

/**
 * Says one of the coach's own messages.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function coach(key, values) {
  return say(`coach.${key}`, values);
}

/** @param {Phrase | null} phrase */
export function said(phrase) {
  return phrase ? say(phrase.key, phrase.values) : "";
}

/**
 * In lower case.
 * @param {Named} decision
 */
export function named({ phrases }) {
  return phrases.map(said).join("; ");
}

/**
 * Only a proof reads 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded % 100 === 0 && chance % 1 !== 0) return coach(rounded ? "nearly-all" : "nearly-none");
  return coach("percent", { percent: rounded });
}

/** @param {number} cards */
export function tenths(cards) {
  return cards.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/**
 * What a move is worth, in the measure that tells it from the others.
 * @param {{chance: number, spare: number | null}} rated
 * @param {Measure} measure
 */
export function figure({ chance, spare }, measure) {
  return measure === "cards" && spare !== null
    ? coach("hint.spare-short", { cards: tenths(spare) })
    : finePercent(chance);
}

/**
 * Near a sure win a whole point hides real differences.
 * @param {number} chance
 */
function finePercent(chance) {
  return chance >= FINE[0] && chance < FINE[1] ? coach("percent", { percent: tenths(100 * chance) }) : percent(chance);
}

/** @param {Verdict} verdict */
export function fall({ better, played, measure }) {
  if (measure === "chance")
    return coach("review.change", { before: finePercent(better.chance), after: finePercent(played.chance) });
  return coach("review.change-in-cards", { before: tenths(better.spare ?? 0), after: tenths(played.spare ?? 0) });
}

/**
 * @param {number} before
 * @param {number} after
 */
export function change(before, after) {
  return coach("review.change", { before: percent(before), after: percent(after) });
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

/**
 * The difference of two chances as they are shown, so that it can be checked by eye.
 * @param {number} before
 * @param {number} after
 */
export function pointsBetween(before, after) {
  return signed(Math.round(100 * after) - Math.round(100 * before));
}
