/** The page's one way to the application, wherever that runs. */

import { IS_SITE } from "../core/address.js";
import { serverTransport } from "./server.js";
import { followSweep } from "./sweeps.js";
import { startWorkerTransport } from "./worker.js";

/** @import {Commands} from "./types.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Aborts the call, and the work behind it is dropped.
 */

/**
 * @typedef {object} Watchers
 * @property {(table: import("./types.js").Table) => void} onTable The game as it stands, and then after each change.
 * @property {(version: number) => void} onVersion Where the game stands, in case a change was missed.
 * @property {(online: boolean) => void} onStatus
 * @property {(error: import("./error.js").ApiError) => void} onGone
 */

/**
 * @typedef {object} Transport
 * @property {(command: string, args: Record<string, unknown>, options: CallOptions) => Promise<any>} call
 *   A file goes as the Blob `args.file`, and comes as a Blob. It rejects with an ApiError.
 * @property {(id: string, watchers: Watchers, signal: AbortSignal) => () => void} watch Gives a way to test the line.
 * @property {{links: boolean}} can `links`: whether other devices can be invited or linked.
 */

/** @type {Transport} */
const transport = IS_SITE ? startWorkerTransport() : serverTransport;

export const can = transport.can;
export const watch = transport.watch;

/**
 * @template {keyof Commands} Name
 * @param {Name} command
 * @param {Commands[Name]["args"]} [args]
 * @param {CallOptions} [options]
 * @returns {Promise<Commands[Name]["answer"]>}
 */
export function call(command, args = {}, options = {}) {
  return followSweep(command, args, transport.call(command, args, options));
}
