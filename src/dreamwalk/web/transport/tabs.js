/**
 * One tab leads: it holds a lock and runs the worker, and the others reach the worker through it. When it closes, the
 * next gets the lock; when it stops answering, a tab in use takes the lock away. Should two ever lead at once, the
 * store refuses the one that is behind. Where nothing is stored, each tab runs a worker of its own.
 */

import { openChannel, RELEASE_NAME, STORE_NAME } from "./place.js";
import { Runner } from "./runner.js";

/** @import {Order, Reply, Status} from "./messages.js" */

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
  #channel = openChannel(`${STORE_NAME} ${RELEASE_NAME}`);
  #runner = new Runner(
    (message) => this.#relay(message),
    () => this.#beginLeading(),
  );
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
    if (this.#channel) this.#channel.onmessage = ({ data }) => this.#hear(data);
    this.#pinging = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#channel?.postMessage({ ping: true });
    this.#askForLock(false);
  }

  /** @param {Order} order */
  send(order) {
    if (this.#runner.isRunning) this.#runner.send(order);
    else this.#channel?.postMessage({ order });
  }

  /** @param {{order?: Order, ping?: true, message?: Reply | Status, since?: number}} heard */
  #hear({ order, ping, message, since = 0 }) {
    if (order) this.#runner.send(order);
    if (ping) {
      this.#runner.ping();
      this.#tell(this.#status);
    }
    if (!message || since < this.#ledSince) return;
    if (since > this.#ledSince) {
      this.#ledSince = since;
      this.#runner.stop();
      this.#listeners.onNewLeader();
    }
    this.#unanswered = 0;
    this.#listeners.onMessage(message);
  }

  /** @param {Reply | Status} message */
  #tell(message) {
    if (this.#runner.isRunning) this.#channel?.postMessage({ message, since: this.#ledSince });
  }

  #ping() {
    if (this.#runner.isRunning) return;
    const isInUse = !document.hidden && (document.hasFocus() || this.#listeners.isWaiting());
    this.#unanswered = isInUse ? this.#unanswered + 1 : 0;
    if (this.#unanswered > MOST_UNANSWERED) this.#askForLock(true);
    else this.#channel?.postMessage({ ping: true });
  }

  /** @param {boolean} steal */
  async #askForLock(steal) {
    const queue = new AbortController();
    this.#leaveQueue();
    this.#leaveQueue = () => queue.abort();
    this.#unanswered = 0;
    try {
      await navigator.locks.request(STORE_NAME, steal ? { steal } : { signal: queue.signal }, () => {
        this.#runner.start();
        return new Promise((resolve) => {
          this.#releaseLock = () => resolve(null);
        });
      });
    } catch (error) {
      if (queue.signal.aborted) return;
      // Over plain HTTP, and where storage is blocked, there are no locks: the newest tab leads.
      if (/** @type {Error} */ (error).name !== "AbortError") return this.#runner.start();
      this.#runner.stop();
      this.#askForLock(false);
    }
  }

  #beginLeading() {
    this.#ledSince = Math.max(Date.now(), this.#ledSince + 1);
    this.#relay({ status: "loading", percent: 0 });
    this.#listeners.onNewLeader();
  }

  /** @param {Reply | Status} message */
  #relay(message) {
    const status = "status" in message ? message : null;
    if (status?.status === "failed") this.#runner.stop();
    // After a failure, another tab may have better luck.
    if (status?.status === "failed" || (status?.status === "ready" && !status.keeps)) this.#leaveTheOthers();
    if (status && status.status !== "settled") this.#status = status;
    this.#listeners.onMessage(message);
    this.#tell(message);
  }

  #leaveTheOthers() {
    this.#leaveQueue();
    this.#releaseLock();
    this.#channel?.close();
    this.#channel = null;
    clearInterval(this.#pinging);
  }
}
