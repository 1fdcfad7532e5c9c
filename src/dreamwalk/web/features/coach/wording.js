/** Puts the coach's data into words. */

import { canSay, say, sentences } from "../../core/words.js";

/** @import {Named, Phrase, Side} from "../../transport/types.js" */

const FINE = 0.98;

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

/** @param {string} habit An import may bring one that this release lacks. */
export function advice(habit) {
  return coach(`habit.${canSay(`coach.habit.${habit}`) ? habit : "other"}`);
}

/**
 * A worse move, and what speaks against it.
 * @param {Side} side
 */
export function against({ decision, chance, reason }) {
  return sentences(coach("hint.rival", { move: named(decision), chance: percent(chance) }), said(reason));
}

/**
 * Only a proof reads 0% or 100%, and near a sure win a whole point hides too much.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance >= FINE && chance < 1) {
    const tenths = Math.min(Math.round(1000 * chance), 999);
    return coach(tenths % 10 ? "fine-percent" : "percent", { percent: Math.floor(tenths / 10), tenth: tenths % 10 });
  }
  const rounded = Math.round(100 * chance);
  return rounded || !chance ? coach("percent", { percent: rounded }) : coach("nearly-none");
}
