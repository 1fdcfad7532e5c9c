/** The game last seen, kept beside the settings so that it can be painted before Python has started. */

import { recall, remember } from "../core/storage.js";
import { LAST_GAME_KEY, RELEASE_NAME } from "./place.js";

/** @import {GameEvent, Table} from "../transport/types.js" */

/** @typedef {{release: string, id: string, table: Table, log: GameEvent[]}} LastGame */

/** Read each time, since another tab may have played on, or deleted it. */
function kept() {
  return /** @type {LastGame | null} */ (recall(LAST_GAME_KEY));
}

/** A game that was running when it was last seen. */
function lastGame() {
  const last = kept();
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
  const last = command === "show_log" ? lastGame() : null;
  if (last && game === last.id) keep({ ...last, log: answer.events });
  else if (command !== "show_past" && answer?.id === game && answer?.change) noteTable(answer);
}

/** @param {Table} table */
export function noteTable(table) {
  const { id, change, events, event_count, version } = table;
  // A shared device must come back under its cover.
  if (table.result || table.mode === "device") return forgetLastGame(id);
  const last = lastGame();
  const earlier = last?.id === id ? last.log : [];
  const follows = change.kind === "move" && earlier.length + events.length === event_count;
  const still = { ...table, events: [], change: { kind: /** @type {const} */ ("none"), from: version } };
  const log = follows ? [...earlier, ...events] : earlier.slice(0, event_count);
  keep({ release: RELEASE_NAME, id, table: still, log });
}

/** @param {string} [id] Only if it is this game. */
export function forgetLastGame(id) {
  const last = kept();
  if (last && (!id || id === last.id)) keep(null);
}

/** @param {LastGame | null} game */
function keep(game) {
  remember(LAST_GAME_KEY, game);
}
