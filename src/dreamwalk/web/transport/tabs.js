/**
 * One tab leads: it holds a lock and runs the worker, and the others reach the worker through it. When it closes, the
 * next gets the lock; when it stops answering, a tab in use takes the lock away. Should two ever lead at once, the
 * store refuses the one that is behind.
 */

import { fileUrl } from "../core/files.js";
import { RELEASE_NAME, STORE_NAME } from "./place.js";

/** @import {Cancel, Reply, Request, Status} from "./messages.js" */

const PING_EVERY_MS = 700;
const MOST_UNANSWERED = 3;

/**
 * @typedef {object} Listeners
 * @property {(message: Reply | Status) => void} onMessage Replies to other tabs' requests come too.
 * @property {() => void} onNewLeader What is not answered yet must be sent again.
 * @property {() => boolean} isWaiting
 */

export class Tabs {
  // Tabs of two releases never hear each other, so they take turns at leading.
  #channel = new BroadcastChannel(`${STORE_NAME} ${RELEASE_NAME}`);
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Status} What a new tab is told. */
  #status = { status: "loading", percent: 0 };
  /** When the leader began. It is on all that a leader sends, since a frozen tab may miss any one message. */
  #ledSince = 0;
  #leaveQueue = () => {};
  #releaseLock = () => {};
  #unanswered = 0;
  #pinging;
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    this.#pinging = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#channel.postMessage({ ping: true });
    this.#askForLock(false);
  }

  /** @param {Request | Cancel} request */
  send(request) {
    if (this.#worker) this.#worker.postMessage(request);
    else this.#channel.postMessage({ request });
  }

  /** @param {{request?: Request | Cancel, ping?: true, message?: Reply | Status, since?: number}} heard */
  #hear({ request, ping, message, since = 0 }) {
    if (request) this.#worker?.postMessage(request);
    if (ping) this.#tell(this.#status);
    if (!message || since < this.#ledSince) return;
    if (since > this.#ledSince) {
      this.#ledSince = since;
      this.#stepDown();
      this.#listeners.onNewLeader();
    }
    this.#unanswered = 0;
    this.#listeners.onMessage(message);
  }

  /** @param {Reply | Status} message */
  #tell(message) {
    if (this.#worker) this.#channel.postMessage({ message, since: this.#ledSince });
  }

  #ping() {
    if (this.#worker) return;
    const isInUse = !document.hidden && (document.hasFocus() || this.#listeners.isWaiting());
    this.#unanswered = isInUse ? this.#unanswered + 1 : 0;
    if (this.#unanswered > MOST_UNANSWERED) this.#askForLock(true);
    else this.#channel.postMessage({ ping: true });
  }

  /** @param {boolean} steal */
  async #askForLock(steal) {
    const queue = new AbortController();
    this.#leaveQueue();
    this.#leaveQueue = () => queue.abort();
    this.#unanswered = 0;
    try {
      await navigator.locks.request(STORE_NAME, steal ? { steal } : { signal: queue.signal }, () => {
        this.#lead();
        return new Promise((resolve) => {
          this.#releaseLock = () => resolve(null);
        });
      });
    } catch (error) {
      if (queue.signal.aborted) return;
      // Over plain HTTP, and where storage is blocked, there are no locks: the newest tab leads.
      if (/** @type {Error} */ (error).name !== "AbortError") return this.#lead();
      this.#stepDown();
      this.#askForLock(false);
    }
  }

  #lead() {
    this.#stepDown();
    this.#ledSince = Math.max(Date.now(), this.#ledSince + 1);
    this.#status = { status: "loading", percent: 0 };
    try {
      this.#worker = new Worker(fileUrl("worker.js"), { type: "module", name: STORE_NAME });
    } catch (error) {
      return this.#relay({ status: "failed", cause: "python", detail: String(error) });
    }
    this.#worker.onmessage = ({ data }) => this.#relay(data);
    // Only a script that did not arrive fails with no message.
    this.#worker.onerror = ({ message }) =>
      this.#relay({ status: "failed", cause: message ? "python" : "download", detail: message ?? "" });
    this.#relay(this.#status);
    this.#listeners.onNewLeader();
  }

  /** @param {Reply | Status} message */
  #relay(message) {
    const status = "status" in message ? message : null;
    if (status?.status === "failed") this.#giveUp();
    if (status?.status === "loading" || status?.status === "ready") this.#status = status;
    this.#listeners.onMessage(message);
    this.#tell(message);
  }

  #stepDown() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /** Another tab may have better luck. */
  #giveUp() {
    this.#stepDown();
    this.#releaseLock();
    this.#channel.onmessage = null;
    clearInterval(this.#pinging);
  }
}
