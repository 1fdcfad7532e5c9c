/** Which slot each card lay in, kept for the latest games so that a reload moves no card. */

import { recall, remember } from "../core/storage.js";

/** @import {Board, Table} from "./types.js" */
/** @typedef {[key: string, hand: Board["hand"], pool?: Board["pool"]]} Entry */

const GAMES_KEPT = 20;

/** @returns {Entry[]} */
function kept() {
  const stored = recall("hands");
  return Array.isArray(stored) ? stored.filter((entry) => Array.isArray(entry?.[1])) : [];
}

/** @param {Table} table */
export function keptSlots({ id, seat }) {
  const entry = kept().find(([key]) => key === `${id}/${seat}`);
  return entry && { hand: entry[1], pool: Array.isArray(entry[2]) ? entry[2] : [] };
}

/**
 * @param {Table} table
 * @param {Board} board
 */
export function keepSlots({ id, seat }, { hand, pool }) {
  const others = kept().filter(([key]) => key !== `${id}/${seat}`);
  remember("hands", [[`${id}/${seat}`, hand, pool], ...others].slice(0, GAMES_KEPT));
}
