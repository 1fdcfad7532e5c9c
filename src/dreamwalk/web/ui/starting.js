import { here } from "../core/address.js";
import { navigate, onScreen } from "../core/router.js";
import { call } from "../transport/index.js";

export const LONGEST_NAME = 24;

/** @typedef {import("../transport/types.js").Commands["new_game"]["args"] & {winnable?: boolean}} Deal */

let wish = new AbortController();

/**
 * Goes to an address that takes a while to find, unless the player has opened or asked for something else since.
 * @param {(signal: AbortSignal) => Promise<string | null>} find Its refusal is thrown, while the player still waits.
 * @param {{replace?: boolean}} [options]
 */
export async function goWhenReady(find, options) {
  wish.abort();
  wish = new AbortController();
  const [own, from] = [wish, here()];
  onScreen(() => here().href === from.href || own.abort(), own.signal);
  const dropped = new Promise((resolve) => own.signal.addEventListener("abort", () => resolve(null)));
  const target = await Promise.race([dropped, find(own.signal)]).finally(() => own.abort());
  // The next screen may be on its way, and not shown yet.
  if (target && here().pathname === from.pathname) await navigate(target, options);
}

/**
 * Deals a game, and gives the address of its table, or of the invitation that comes first.
 * @param {Deal} game
 * @param {AbortSignal} signal
 */
export async function dealGame({ winnable, ...game }, signal) {
  const { id, mode } = await call(winnable ? "new_winnable" : "new_game", game, { signal });
  return mode === "link" ? `/game/${id}/invite` : `/game/${id}`;
}

/**
 * Deals a game and goes to it. A refusal is thrown.
 * @param {Deal} game
 * @param {{replace?: boolean}} [options]
 */
export function startGame(game, options) {
  return goWhenReady((signal) => dealGame(game, signal), options);
}

/**
 * Goes to the table of the game that a command answers with.
 * @param {Promise<{id: string}>} answer
 * @param {{replace?: boolean}} [options]
 */
export function enterGame(answer, options) {
  return goWhenReady(async () => `/game/${(await answer).id}`, options);
}

/**
 * Where a listed game carries on.
 * @param {{id: string, result?: string | null, waiting_for_guest?: boolean}} game
 */
export function addressOf({ id, result, waiting_for_guest }) {
  return waiting_for_guest && !result ? `/game/${id}/invite` : `/game/${id}`;
}

/**
 * Goes to the lesson's table, where the player left it.
 * @param {string} name
 * @param {{replace?: boolean, returns?: boolean}} [options] With `returns`, its end leads back to the game that waits here.
 */
export async function startLesson(name, { replace = false, returns = replace && lessonReturns() } = {}) {
  const find = async () => `/game/${(await call("start_lesson", { lesson: name })).id}${returns ? "?returns" : ""}`;
  await goWhenReady(find, { replace });
}

export const lessonReturns = () => here().searchParams.has("returns");
