/**
 * Runs the worker, and starts it again if it dies. The browser tells nobody when it kills one, but the lock that the
 * worker held comes free. Where there are no locks, or it hangs, only its silence tells.
 */

import { IS_IOS } from "../core/browser.js";
import { fileUrl } from "../core/files.js";
import { STORE_NAME } from "./place.js";

/** @import {Life, Order, Reply, Start, Status} from "./messages.js" */

const PING_EVERY_MS = 1000;
/** In pings. It doubles at each death, in case the phone is merely slow. */
const PATIENCE = { usual: 60, withoutLock: 20 };
/** More than this many within a few minutes, and it is not the browser's doing. */
const MOST_DEATHS = 3;
const DEATHS_COUNT_MS = 180_000;

export class Runner {
  /** @type {Worker | null} */
  #worker = null;
  #life = new AbortController();
  /** @type {number[]} */
  #deaths = [];
  #unanswered = 0;
  #pingedAt = 0;
  #patience = 0;
  #wasReady = false;
  /** @type {Uint8Array | undefined} The database, where the browser stores nothing. */
  #copy;
  #onMessage;
  #onStart;

  /**
   * @param {(message: Reply | Status) => void} onMessage
   * @param {() => void} onStart Each time, since a new worker knows nothing of earlier requests.
   */
  constructor(onMessage, onStart) {
    this.#onMessage = onMessage;
    this.#onStart = onStart;
  }

  get isRunning() {
    return this.#worker !== null;
  }

  start() {
    this.stop();
    try {
      this.#worker = new Worker(fileUrl("worker.js"), { type: "module", name: STORE_NAME });
    } catch (error) {
      return this.#onMessage({ status: "failed", cause: "python", detail: String(error) });
    }
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#worker.addEventListener("message", ({ data }) => this.#hear(data), { signal });
    // Only a script that did not arrive fails with no message.
    this.#worker.addEventListener(
      "error",
      ({ message }) => this.#hear({ status: "failed", cause: message ? "python" : "download", detail: message ?? "" }),
      { signal },
    );
    [this.#unanswered, this.#patience, this.#wasReady] = [0, PATIENCE.usual, false];
    // A phone may let a hidden page's worker sleep.
    const pinging = setInterval(() => document.hidden || this.ping(), PING_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(pinging));
    this.#worker.postMessage(/** @type {Start} */ ({ start: true, isIos: IS_IOS, copy: this.#copy }));
    this.#onStart();
  }

  stop() {
    this.#life.abort();
    this.#worker?.terminate();
    this.#worker = null;
  }

  /** @param {Order} order */
  send(order) {
    this.#worker?.postMessage(order);
  }

  /** Other tabs' pings come here too, since this one may be hidden. Those close together count as one. */
  ping() {
    const now = performance.now();
    if (!this.#worker || now - this.#pingedAt < PING_EVERY_MS / 2) return;
    this.#pingedAt = now;
    this.#unanswered += 1;
    if (this.#unanswered > this.#patience * 2 ** this.#deaths.length) this.#startAgain("The worker does not answer.");
    else this.#worker.postMessage({ ping: true });
  }

  /** @param {Reply | Status | Life} message */
  #hear(message) {
    this.#unanswered = 0;
    if ("alive" in message) {
      this.#copy = message.copy ?? this.#copy;
      if (message.lock !== undefined) this.#awaitDeath(message.lock);
    } else if ("cause" in message && message.cause === "python" && this.#wasReady) this.#startAgain(message.detail);
    else {
      this.#wasReady ||= "keeps" in message;
      this.#onMessage(message);
    }
  }

  /** @param {string | null} lock */
  #awaitDeath(lock) {
    const { signal } = this.#life;
    const died = () => signal.aborted || this.#startAgain("The browser stopped the worker.");
    if (lock) navigator.locks.request(lock, { signal }, died).catch(() => {});
    else this.#patience = PATIENCE.withoutLock;
  }

  /** @param {string} detail */
  #startAgain(detail) {
    const now = Date.now();
    this.#deaths = [...this.#deaths.filter((time) => now - time < DEATHS_COUNT_MS), now];
    if (this.#deaths.length > MOST_DEATHS) this.#onMessage({ status: "failed", cause: "python", detail });
    else this.start();
  }
}
