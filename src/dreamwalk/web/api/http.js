/** Requests to the server, as the player whose key this browser keeps. */

import { recall, remember } from "../core/storage.js";
import { language, say } from "../core/words.js";

const PATIENCE_MS = 15000;

/** Names this page load, so that the socket does not echo our own moves. */
export const TAB = crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A refusal, whose `message` is ready to show. The code "offline" means that no answer came. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {number} [status]
   */
  constructor(message, code, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** @type {Promise<import("./types.js").Player> | null} */
let greeting = null;

export function playerKey() {
  const key = recall("key");
  // Anything else could not be sent in a header, and would lock this browser out for good.
  return typeof key === "string" && /^[!-~]+$/.test(key) ? key : "";
}

/** Who we are to the server, which makes a new player on a first visit. */
export function player() {
  greeting ??= hello({}).catch((error) => {
    greeting = null;
    throw error;
  });
  return greeting;
}

/** Asks the server afresh who we are. */
export function playerNow() {
  greeting = null;
  return player();
}

/**
 * Becomes the player that a one-time code names.
 * @param {string} code
 * @param {boolean} [bring] Whether this browser's games come along; left out, "has-games" may be the answer.
 */
export async function becomePlayer(code, bring) {
  greeting = Promise.resolve(await hello({ code, bring }));
  return greeting;
}

/**
 * @param {string} method
 * @param {string} path Under /api/page.
 * @param {object | Blob} [body]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<any>} The answer's JSON, or a Blob if it is an archive.
 */
export async function request(method, path, body, patience) {
  await player();
  try {
    return await send(method, path, body, patience);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "unknown-player")) throw error;
    await playerNow();
    return send(method, path, body, patience);
  }
}

/**
 * @param {object} body
 * @returns {Promise<import("./types.js").Player>}
 */
async function hello(body) {
  const answer = await send("POST", "/hello", body);
  remember("key", answer.key);
  return answer;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 */
async function send(method, path, body, patience = PATIENCE_MS) {
  const headers = new Headers({ "Accept-Language": language(), "X-Tab": TAB });
  if (playerKey()) headers.set("Authorization", `Bearer ${playerKey()}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const response = await fetch(`/api/page${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    // A move sent as the page closes must still arrive.
    keepalive: !(body instanceof Blob),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  if (response?.status === 204) return null;
  const isArchive = response?.headers.get("Content-Type") === "application/gzip";
  const answer = await (isArchive ? response.blob() : response?.json())?.catch(() => null);
  if (response?.ok && answer) return answer;
  if (typeof answer?.detail === "string") throw new ApiError(answer.detail, answer.code, response?.status);
  // What is left is silence, or a proxy speaking in the server's place.
  const status = response?.status ?? 0;
  if (status >= 400 && status <= 500) throw new ApiError(say("shell.refused", { status }), "refused", status);
  throw new ApiError(say("shell.offline"), "offline", status);
}
