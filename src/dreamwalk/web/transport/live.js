/** One table, kept current: our own moves, the partner's and another tab's all arrive through `onTable`. */

import { ApiError } from "./error.js";
import { call, watch } from "./index.js";

/** @import {Commands, Table} from "./types.js" */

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
  return new LiveTable(await call("show_game", { game: id }), listeners);
}

export class LiveTable {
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
    this.#checkLine = watch(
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
   * Lifts the cover for the player who now holds the device.
   * @param {number} seat
   */
  async uncover(seat) {
    const table = await call("show_game", { game: this.table.id, seat });
    this.#holder = seat;
    return this.#show(table);
  }

  /** Takes the server's word for the state, even an older one: it may have been restored from a backup. */
  async refresh() {
    const before = this.table;
    const table = await this.#ask("show_game", {});
    return this.table === before || table.version > this.table.version ? this.#show(table) : this.table;
  }

  log() {
    return this.#ask("show_log", {});
  }

  /**
   * @param {number} position How many gestures had been made.
   * @returns {Promise<Table>}
   */
  replay(position) {
    return this.#ask("show_past", { position });
  }

  /**
   * Changes the game. It catches up before it throws the code "stale".
   * @template {"gesture" | "undo" | "answer_undo" | "give_up" | "take_line" | "let_chance_choose"} Name
   * @param {Name} command
   * @param {Omit<Commands[Name]["args"], "game">} args
   * @returns {Promise<Table>}
   */
  async change(command, args) {
    try {
      const table = await this.#ask(command, args);
      return table.version < this.table.version ? this.table : this.#show(table);
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") await this.refresh();
      // With no answer the move may have been stored all the same.
      if (error instanceof ApiError && error.code === "offline") this.#checkLine();
      throw error;
    }
  }

  /**
   * @template {keyof Commands} Name
   * @param {Name} command
   * @param {Omit<Commands[Name]["args"], "game">} args
   */
  #ask(command, args) {
    const whole = { game: this.table.id, seat: this.#holder, ...args };
    return call(command, /** @type {Commands[Name]["args"]} */ (whole));
  }

  /** @param {Table} pushed */
  #hear(pushed) {
    if (pushed.version < this.table.version) return;
    if (pushed.version === this.table.version) {
      const company = (/** @type {Table} */ table) =>
        JSON.stringify([table.seats, table.undo, table.rematch, table.post]);
      // A watcher does not say who holds a shared device, so it is always sent the cover.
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
