/** How far the night has gone. It follows from the board alone, so a reload or an undo shows the same sky. */

import { COMPONENTS } from "../core/components.js";
import { modulesIn } from "./cards.js";

const LAST_CARDS = 10;

/**
 * @typedef {object} Night
 * @property {number} passed From 0 at the deal to 1 when the deck is empty.
 * @property {boolean} isLate Only the last ten cards are left.
 * @property {number} nightmares Those still to come.
 * @property {number} dread Their share of the cards to come.
 */

/**
 * @param {Pick<import("./types.js").Scene, "shown" | "board">} scene
 * @returns {Night}
 */
export function nightOf({ shown: { rules, facts }, board }) {
  const copies = [COMPONENTS.base, ...modulesIn(rules).map((module) => module.cards)].flatMap(Object.values);
  const full = copies.reduce((sum, count) => sum + count, 0) - facts.hand_size;
  // Cards that are looked at, or wait in Limbo, are on their way back.
  const left = board.deck + board.limbo.length + board.looking.filter(Boolean).length;
  const nightmares = facts.counter.cards.nightmare ?? 0;
  return {
    passed: Math.max(0, 1 - left / full),
    isLate: left <= LAST_CARDS,
    nightmares,
    dread: Math.min(1, nightmares / (left || 1)),
  };
}
