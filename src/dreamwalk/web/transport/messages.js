/**
 * What passes between a tab and the worker, directly or through the tab that leads.
 *
 * @typedef {object} Request A call has a `command`, and a watch the game's id in `watch`.
 * @property {string} id
 * @property {string} tab
 * @property {string} lang
 * @property {string} [command]
 * @property {Record<string, unknown>} [args]
 * @property {Blob} [file]
 * @property {string} [watch]
 * @property {number} [unmarked] When an export was made whose marks are still to be stored, in Unix seconds.
 *
 * @typedef {{cancel: string}} Cancel
 * @typedef {Request | Cancel | {keepNothing: true}} Order The last gives up waiting for the store.
 *
 * @typedef {{start: true, isIos: boolean, copy?: Uint8Array}} Start A worker's first message. `copy` is its forerunner's.
 *
 * @typedef {object} Life From the worker to the tab that runs it.
 * @property {true} alive
 * @property {string | null} [lock] It holds this for as long as it lives. Null where there are no locks.
 * @property {Uint8Array} [copy] The database after a change, where nothing is stored.
 *
 * @typedef {object} Reply
 * @property {string} id
 * @property {"answer" | "push" | "error" | "file" | "unstored"} kind
 * @property {any} content JSON's text; or a file's bytes; or the name of the error that kept a change from being stored.
 * @property {boolean} [stored] Whether something was stored since the replies before it.
 * @property {boolean} [isStoreLeft] Of "Delete everything": the store was out of reach, so only the memory was emptied.
 *
 * @typedef {{status: "loading", percent: number} | {status: "unreachable"} | Running | Failure} Status The second is the store's.
 * @typedef {{status: "ready", keeps: boolean} | {status: "settled"}} Running
 * @typedef {{status: "failed", cause: string, detail: string, finding?: import("../core/file-check.js").Finding}} Failure
 */

export {};
