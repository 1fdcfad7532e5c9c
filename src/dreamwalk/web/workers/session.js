/** The application over its stored database. No reply leaves before what led to it is stored. */

import { release } from "./downloads.js";
import { BadData } from "./reaching.js";

/** @import {Reply, Request} from "../transport/messages.js" */
/** @import {Stored} from "./reaching.js" */

const FOLDER = "/data";
const FILE = `${FOLDER}/dreamwalk.sqlite3`;
/** For writes that no reply waits for. An import changes the same blocks again and again. */
const GATHERING_MS = 500;

/**
 * @typedef {object} Listeners
 * @property {() => Promise<boolean>} fetchCoach
 * @property {(reply: Reply) => void} onReply
 * @property {(error: unknown) => void} onUnstored The session is closed, since it is ahead of what is stored.
 */

export class Session {
  /** @type {Stored["store"] | null} */
  store;
  /** @type {Reply[]} */
  #held = [];
  /** @type {Promise<void> | null} */
  storing = null;
  #mustStore = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #gathering;
  #hasStored = false;
  #isClosed = false;
  #listeners;
  #python;

  /**
   * @param {any} pyodide
   * @param {Stored} stored
   * @param {Listeners} listeners
   */
  constructor(pyodide, stored, listeners) {
    const { FS } = pyodide;
    this.store = stored.store;
    this.#listeners = listeners;
    FS.mkdirTree(FOLDER);
    if (FS.analyzePath(FILE).exists) FS.unlink(FILE);
    FS.writeFile(FILE, stored.content, { canOwn: true });
    this.store.follow(FS.lookupPath(FILE).node, () => this.#python && this.#storeLater());
    const host = pyodide.pyimport("dreamwalk.hosts.browser.session");
    // The browser reports on only one stored block between two of Python's steps, so those must give way.
    const isStoring = () => this.storing !== null;
    const python = host.open_session(FOLDER, release.version, listeners.fetchCoach, this.#hold.bind(this), isStoring);
    if (typeof python === "string") throw new BadData(python);
    this.#python = python;
  }

  /** @param {Request} request */
  begin({ file, ...request }) {
    this.#python.begin(JSON.stringify(request), file?.size, file && readerOf(file));
  }

  /** @param {string} id */
  cancel(id) {
    this.#python.cancel(id);
  }

  close() {
    this.#isClosed = true;
    this.#python.close();
    this.store?.close();
  }

  /** @type {(id: string, kind: Reply["kind"], content: any) => void} */
  #hold(id, kind, content) {
    this.#held.push({ id, kind, content: kind === "file" ? content.toJs() : content });
    this.#storeSoon();
  }

  #storeLater() {
    this.#gathering ??= setTimeout(() => this.#storeSoon(), GATHERING_MS);
  }

  #storeSoon() {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#mustStore = true;
    // A promise's reaction runs only when Python has returned, and so between SQLite's transactions.
    this.storing ??= Promise.resolve().then(() => this.#storeAndReply());
  }

  async #storeAndReply() {
    while (this.#mustStore && !this.#isClosed) {
      const replies = this.#held.splice(0);
      this.#mustStore = false;
      try {
        if (await this.store?.flush()) this.#hasStored = true;
      } catch (error) {
        this.close();
        return this.#listeners.onUnstored(error);
      }
      for (const reply of replies) this.#listeners.onReply({ ...reply, stored: this.#hasStored });
      if (replies.length) this.#hasStored = false;
    }
    this.storing = null;
  }
}

/**
 * @param {Blob} file
 * @returns {(start: number, end: number) => Uint8Array | undefined} Nothing if the file has gone or changed.
 */
function readerOf(file) {
  const reader = new /** @type {any} */ (self).FileReaderSync();
  return (start, end) => {
    try {
      return new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end)));
    } catch {
      return undefined;
    }
  };
}
