/** Joins a live game to the table: gestures go out, and every new state comes in to be shown. */

import { openTable } from "../api/live.js";
import { remount } from "../core/router.js";
import { settings } from "../core/settings.js";
import { attempt } from "../ui/attempt.js";
import { Director } from "./director.js";
import { ask } from "./questions/ask.js";

/** @import {Table} from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function playGame(root, { params, signal }) {
  /** @type {Director | undefined} */
  let director;
  const live = await openTable(params.id, {
    signal,
    onTable: (table) => follow(/** @type {Table} */ (table)),
    onStatus: (connected) => director?.amend({ connected }),
    onGone: remount,
  });
  const { events: log } = await live.log();
  if (signal.aborted) return;

  director = new Director(root, /** @type {Table} */ (live.table), log, {
    signal,
    ask,
    send: (moves, version, pause) =>
      attempt(() => live.gesture(moves, { pause: pause || settings.pauseBeforeDraw, version })),
    undo: () => attempt(() => live.undo()),
    giveUp: () => attempt(() => live.giveUp()),
  });
  await director.open();
  mendLog();

  /** @param {Table} table */
  function follow(table) {
    if (!director) return;
    const { change, events, version } = table;
    const follows = change.from === director.table.version && version > change.from;
    const known = director.scene().log;
    if (follows && change.kind === "move") director.show(table, [...known, ...events], { events });
    else if (follows && change.kind === "undo")
      director.show(table, known.slice(0, table.event_count), { events, backward: true });
    else {
      const missedSome = version !== director.table.version;
      director.show(table, known);
      if (missedSome) return fetchLog();
    }
    mendLog();
  }

  function mendLog() {
    if (director?.scene().log.length !== live.table.event_count) fetchLog();
  }

  /** Without an answer the log stays short until the next state asks again. */
  async function fetchLog() {
    const fetched = await live.log().catch(() => null);
    if (fetched?.version === live.table.version) director?.amend({ log: fetched.events });
  }
}
