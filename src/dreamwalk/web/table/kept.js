/** What a reload must not change, kept for the latest games: each card's slot, the half-made answer, an undo. */

import { recall, remember } from "../core/storage.js";

/** @import {Board, Selection, Table} from "./types.js" */

const GAMES_KEPT = 20;

/**
 * @param {string} list
 * @returns {any[][]} Each entry begins with its key.
 */
function entries(list) {
  const stored = recall(list);
  return Array.isArray(stored) ? stored.filter(Array.isArray) : [];
}

/** @type {(list: string, key: string, ...kept: unknown[]) => void} */
function keep(list, key, ...kept) {
  remember(list, [[key, ...kept], ...entries(list).filter(([other]) => other !== key)].slice(0, GAMES_KEPT));
}

/**
 * @param {Table} table
 * @returns {Partial<Board> | undefined}
 */
export function keptSlots({ id, seat }) {
  const [, hand, pool] = entries("hands").find(([key]) => key === `${id}/${seat}`) ?? [];
  return Array.isArray(hand) ? { hand, pool: Array.isArray(pool) ? pool : [] } : undefined;
}

/** @type {(table: Table, board: Board) => void} */
export const keepSlots = ({ id, seat }, { hand, pool }) => keep("hands", `${id}/${seat}`, hand, pool);

/**
 * @param {Table} table
 * @returns {Selection}
 */
export function keptSelection({ id, seat, version }) {
  return Object(entries("drafts").find(([game, state]) => game === id && state === `${seat}/${version}`)?.[2]);
}

/** @type {(table: Table, selection: Selection) => void} */
export const keepSelection = ({ id, seat, version }, selection) => keep("drafts", id, `${seat}/${version}`, selection);

/** @type {(table: Table) => void} */
export const keepUndo = ({ id, version }) => keep("undos", id, version);

/** @type {(table: Table) => boolean} */
export const followsUndo = ({ id, version }) => entries("undos").some(([game, at]) => game === id && at === version);
