import { say } from "../core/words.js";
import { ApiError } from "../transport/error.js";
import { toast } from "./toast.js";

const UNNOTICED_MS = 1000;

/** The controls whose actions are under way. Each render makes new listeners, so these cannot remember it. */
const busy = new WeakSet();

/**
 * Runs something that asks the server, and shows a delay or a refusal to the player.
 * @template Value
 * @param {() => Promise<Value>} action
 * @returns {Promise<Value | undefined>}
 */
export async function attempt(action) {
  try {
    return await waitFor(action());
  } catch (error) {
    showRefusal(error);
  }
}

/** @param {unknown} error Any other is thrown on. */
export function showRefusal(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message, { trouble: true });
}

/**
 * A listener that `attempt`s an action and ignores taps until it is done, so that a double tap starts one game.
 * @param {() => Promise<unknown>} action
 */
export function oneAtATime(action) {
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    const control = event?.currentTarget ?? action;
    if (busy.has(control)) return;
    busy.add(control);
    await attempt(action).finally(() => busy.delete(control));
  };
}

/**
 * @param {Promise<unknown>} answer
 * @returns {Promise<string>} Why it was refused, or "".
 */
export async function refusalOf(answer) {
  try {
    await answer;
    return "";
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.code === "file-too-large" ? say("shell.games.too-large") : error.message;
  }
}

/**
 * Shows a sign if an answer is slow to come, so that nobody wonders whether their tap was heard.
 * @template Value
 * @param {Promise<Value>} answer
 */
export async function waitFor(answer) {
  const sign = Object.assign(document.createElement("p"), { className: "waiting page-waiting" });
  sign.setAttribute("role", "status");
  const timer = setTimeout(() => document.body.appendChild(sign).append(say("shell.waiting")), UNNOTICED_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}
