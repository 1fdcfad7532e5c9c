/** Opens the store, and tells storage that is blocked from storage that is only out of reach for a while. */

import { openStore, PageStore } from "./store.js";

/** @typedef {{store: import("./store.js").Store | PageStore, content: Uint8Array}} Stored */

const QUIET_TRIES = 3;
const RETRY_MS = 500;

/** The stored data cannot be opened. The message is the application's code for the cause. */
export class BadData extends Error {}

/** @type {Uint8Array | null} Set once the games are to be kept in memory. */
let unstored = null;

/** @param {Uint8Array} [content] */
export function keepNothing(content = new Uint8Array()) {
  unstored ??= content;
}

/**
 * Tries until it works, or until `keepNothing` is called.
 * @param {string} name
 * @param {() => void} onUnreachable
 * @returns {Promise<Stored>}
 */
export async function readStored(name, onUnreachable) {
  for (let tries = 1; !unstored; tries++) {
    try {
      if (self.indexedDB) return await openStore(name);
      keepNothing();
    } catch (/** @type {any} */ error) {
      if (error?.name === "VersionError") throw new BadData("database-newer");
      if (error instanceof RangeError || error?.name === "NotFoundError") throw new BadData("data");
      if (error?.name === "SecurityError") keepNothing();
      else if (tries >= QUIET_TRIES) onUnreachable();
    }
    if (!unstored) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return { store: new PageStore(), content: unstored };
}
