/** One table, kept current: our own moves, the partner's and another tab's all arrive through `onTable`. */

import { ApiError, request } from "./http.js";
import { watchTable } from "./socket.js";

/** @import {GameEvent, Table} from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(table: Table) => void} onTable Gets each later state, never an older one or the same one twice.
 * @property {(online: boolean) => void} [onStatus] The line dropped, or came back.
 * @property {(error: ApiError) => void} [onGone] The game was deleted, or is no longer this player's.
 * @property {AbortSignal} signal
 */

/**
 * Fetches a table and starts to follow it. The first state is in `.table`.
 * @param {string} id
 * @param {Listeners} listeners
 */
export async function openTable(id, listeners) {
  return new LiveTable(await request("GET", `/tables/${id}`), listeners);
}

class LiveTable {
  online = true;
  /** @type {number | null} Who holds a shared device. It is never stored, so that a reload brings the cover. */
  #holder = null;
  #listeners;
  #checkLine;

  /**
   * @param {Table} table
   * @param {Listeners} listeners
   */
  constructor(table, listeners) {
    this.table = table;
    this.#listeners = listeners;
    this.#checkLine = watchTable(
      table.id,
      {
        onTable: (pushed) => this.#hear(pushed),
        onVersion: (version) => version !== this.table.version && this.refresh().catch(() => {}),
        onStatus: (online) => this.#setOnline(online),
        onGone: (error) => listeners.onGone?.(error),
      },
      listeners.signal,
    );
  }

  /**
   * Plays moves as one gesture. Like `undo` and `giveUp`, it catches up before it throws the code "stale".
   * @param {string[]} moves
   * @param {{pause?: boolean, version?: number}} [options] `version`: the state that the player was looking at.
   */
  gesture(moves, { pause = false, version = this.table.version } = {}) {
    return this.#change("/gesture", { version, moves, pause });
  }

  undo() {
    return this.#change("/undo", { version: this.table.version });
  }

  declineUndo() {
    return this.#change("/undo/decline", {});
  }

  giveUp() {
    return this.#change("/give-up", {});
  }

  /**
   * Lifts the cover for the player who now holds the device.
   * @param {number} seat
   */
  async uncover(seat) {
    const table = await request("GET", `/tables/${this.table.id}?seat=${seat}`);
    this.#holder = seat;
    return this.#show(table);
  }

  /** Takes the server's word for the state, even an older one: it may have been restored from a backup. */
  async refresh() {
    const before = this.table;
    const table = await this.#ask("GET", "");
    return this.table === before || table.version > this.table.version ? this.#show(table) : this.table;
  }

  /** @returns {Promise<{version: number, events: GameEvent[]}>} */
  log() {
    return this.#ask("GET", "/log");
  }

  /**
   * @param {number} position How many gestures had been made.
   * @returns {Promise<Table>}
   */
  replay(position) {
    return this.#ask("GET", `/replay/${position}`);
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<Table>}
   */
  async #change(path, body) {
    try {
      const table = await this.#ask("POST", path, body);
      return table.version < this.table.version ? this.table : this.#show(table);
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") await this.refresh();
      // With no answer the move may have been stored all the same.
      if (error instanceof ApiError && error.code === "offline") this.#checkLine();
      throw error;
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  #ask(method, path, body) {
    const seat = this.#holder === null ? "" : `?seat=${this.#holder}`;
    return request(method, `/tables/${this.table.id}${path}${seat}`, body);
  }

  /** @param {Table} pushed */
  #hear(pushed) {
    if (pushed.version < this.table.version) return;
    if (pushed.version === this.table.version) {
      const company = (/** @type {Table} */ table) => JSON.stringify([table.seats, table.undo]);
      // The socket does not know who holds a shared device, so it always sends the cover.
      if (!pushed.view || company(pushed) === company(this.table)) return;
    }
    if (!pushed.view) this.#holder = null;
    this.#show(pushed);
  }

  /** @param {Table} table */
  #show(table) {
    this.table = table;
    if (!this.#listeners.signal.aborted) this.#listeners.onTable(table);
    return table;
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.#listeners.onStatus?.(online);
  }
}
