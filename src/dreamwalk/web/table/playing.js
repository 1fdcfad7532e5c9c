/** Follows a live game: each new state of it comes in here to be shown. */

import { remount, setTitle } from "../core/router.js";
import { onLanguageChange } from "../core/words.js";
import { openTable } from "../transport/live.js";
import { Controller } from "./controller.js";
import { useExtensions } from "./extensions.js";
import { showCover } from "./two/cover.js";
import { isApart } from "./two/seats.js";
import { tell } from "./wording.js";

/** @import {Table as AnyTable} from "../transport/types.js" */
/** @import {Table} from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 * @param {import("./extensions.js").Loading} load
 */
export async function playGame(root, { params, signal }, load) {
  /** @type {Controller | undefined} */
  let controller;
  let covered = false;
  /** @type {Table[]} The partner's gestures, each waiting for the cards of the one before. */
  const queued = [];
  const live = await openTable(params.id, {
    signal,
    onTable: hear,
    onStatus: (connected) => controller?.amend({ connected }),
    onGone: remount,
  });
  onLanguageChange(() => covered || showTitle(), signal);
  await (live.table.view ? sitDown() : cover());

  /** Someone who waits in another tab sees their turn come. */
  function showTitle() {
    const isCalled = isApart(live.table) && Boolean(live.table.view?.legal.length);
    if (!signal.aborted) setTitle(tell(isCalled ? "two.your-turn" : "title"));
  }

  function cover() {
    covered = true;
    showCover(root, live);
  }

  async function sitDown() {
    covered = false;
    const table = /** @type {Table} */ (live.table);
    const [{ events }, loaded] = await Promise.all([live.log(), load(table, false, signal)]);
    if (signal.aborted) return;
    useExtensions(loaded);
    root.classList.remove("page");
    controller = new Controller(
      root,
      live,
      { table, log: events.slice(0, table.event_count), replaying: false },
      signal,
    );
    controller.addEventListener("rest", () => catchUp(false));
    controller.addEventListener("skip", () => catchUp(true));
    hear(live.table);
  }

  /** @param {AnyTable} heard */
  function hear(heard) {
    if (covered) return heard.view ? sitDown().catch(remount) : cover();
    if (!controller) return;
    if (!heard.view) return remount();
    showTitle();
    const table = /** @type {Table} */ (heard);
    const mover = table.change.kind === "move" ? table.events[0]?.seat : undefined;
    const mayWait = mover === undefined ? table.version === queued.at(-1)?.version : table.seats[mover].kind !== "you";
    queued.push(table);
    catchUp(!mayWait);
  }

  /** @param {boolean} atOnce Or else only until some cards travel. */
  function catchUp(atOnce) {
    while (controller && queued.length && (atOnce || !controller.scene.frame))
      follow(controller, /** @type {Table} */ (queued.shift()));
  }

  /**
   * @param {Controller} seated
   * @param {Table} table
   */
  async function follow(seated, table) {
    const { change, events, version } = table;
    const { table: before, log } = seated.scene;
    const follows = change.from === before.version && version > change.from;
    if (follows && change.kind === "move") seated.show(table, [...log, ...events], { events });
    else if (follows && change.kind === "undo")
      seated.show(table, log.slice(0, table.event_count), { events, backward: true });
    else seated.show(table, log);
    const missedSome = !follows && version !== before.version;
    if (!missedSome && seated.scene.log.length === table.event_count) return;
    // Without an answer the log stays short until the next state asks again.
    const fetched = await live.log().catch(() => null);
    if (fetched?.version === seated.table.version) seated.amend({ log: fetched.events });
  }
}
