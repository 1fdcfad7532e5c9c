/** Which slot each hand card lay in, kept for the latest games so that a reload moves no card. */

import { recall, remember } from "../core/storage.js";

const GAMES_KEPT = 20;

/** @returns {[string, (string | null)[]][]} */
function kept() {
  const stored = recall("hands");
  return Array.isArray(stored) ? stored.filter((entry) => Array.isArray(entry?.[1])) : [];
}

/** @param {string} game */
export function keptSlots(game) {
  return kept().find(([id]) => id === game)?.[1];
}

/**
 * @param {string} game
 * @param {(string | null)[]} slots
 */
export function keepSlots(game, slots) {
  remember("hands", [[game, slots], ...kept().filter(([id]) => id !== game)].slice(0, GAMES_KEPT));
}
