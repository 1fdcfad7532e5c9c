/** The game last seen, kept beside the settings so that it can be painted before Python has started. */

import { recall, remember } from "../core/storage.js";
import { RELEASE_NAME, STORE_NAME } from "./place.js";

/** @import {GameEvent, Table} from "../transport/types.js" */

/** @typedef {{release: string, id: string, rules: string, table: Table | null, log: GameEvent[]}} LastGame */

const KEY = `last-game ${STORE_NAME}`;

/** @type {LastGame | null} */
let last = /** @type {any} */ (recall(KEY));

/** A game that was running when it was last seen. */
export function lastGame() {
  return last?.release === RELEASE_NAME ? last : null;
}

/**
 * The answer that a command would have had then, if it is known.
 * @param {string} command
 * @param {Record<string, unknown>} args
 */
export function lastAnswer(command, { game }) {
  const { table, log } = lastGame() ?? {};
  if (!table || table.id !== game) return null;
  if (command === "show_log") return { version: table.version, events: log };
  return command === "show_game" ? table : null;
}

/**
 * @param {string} command
 * @param {Record<string, unknown>} args
 * @param {any} answer
 */
export function noteAnswer(command, { game }, answer) {
  if (command === "erase_data" || (command === "delete_game" && game === last?.id)) forgetLastGame();
  else if (command === "show_log" && last && game === last.id) keep({ ...last, log: last.table ? answer.events : [] });
  else if (command !== "show_past" && answer?.id === game && answer?.change) noteTable(answer);
}

/** @param {Table} table */
export function noteTable(table) {
  const { id, rules, change, events, event_count, version } = table;
  if (table.result) return id === last?.id && forgetLastGame();
  const earlier = lastGame()?.id === id ? (last?.log ?? []) : [];
  const follows = change.kind === "move" && earlier.length + events.length === event_count;
  // A shared device must come back under its cover.
  const still =
    table.mode === "device"
      ? null
      : { ...table, events: [], change: { kind: /** @type {const} */ ("none"), from: version } };
  const log = still && follows ? [...earlier, ...events] : earlier.slice(0, event_count);
  keep({ release: RELEASE_NAME, id, rules, table: still, log });
}

export function forgetLastGame() {
  keep(null);
}

/** @param {LastGame | null} game */
function keep(game) {
  last = game;
  remember(KEY, game);
}
