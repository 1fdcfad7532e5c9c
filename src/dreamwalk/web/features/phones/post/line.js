/** The line to one relay. A relay is a stranger: it may be gone, slow or strict, and may forget what it took. */

import { Relay } from "nostr-tools/relay";

/** @import {Filter} from "nostr-tools/filter" */
/** @import {Event} from "nostr-tools/pure" */

const CONNECT_MS = 6000;
const REDIAL_MS = { first: 1000, most: 120_000 };
/** Some relays ban after ten refusals, so the first already earns a rest. */
const REST_MS = { first: 20_000, most: 1_800_000 };

/** @type {(limits: {first: number, most: number}, times: number) => number} */
const backOff = ({ first, most }, times) => Math.min(first * 2 ** (times - 1), most);

export class Line {
  /** It has given all that it holds, and that has been read. Only then is anything posted, or it might replace better. */
  isReady = false;
  /** @type {Map<string, string>} By mailbox, the edition of this player's letter that it holds. */
  held = new Map();
  /** @type {Map<string, string>} Likewise, on its way there. */
  posting = new Map();
  #url;
  #listeners;
  /** @type {Filter[]} */
  #filters = [];
  /** @type {Relay | null} */
  #relay = null;
  /** @type {ReturnType<Relay["subscribe"]> | null} */
  #subscription = null;
  #openedAt = 0;
  #failures = 0;
  #redial = 0;
  #refusals = 0;
  #isResting = false;

  /**
   * @param {string} url
   * @param {{onEvent: (line: Line, event: Event) => Promise<void>, onChange: () => void}} listeners
   */
  constructor(url, listeners) {
    this.#url = url;
    this.#listeners = listeners;
  }

  /** Its first try has not ended yet. */
  get isOpening() {
    return this.#relay !== null && !this.isReady && this.#failures === 0;
  }

  get takesPosts() {
    return this.isReady && !this.#isResting;
  }

  /** @param {Filter[]} filters With none it hangs up. */
  follow(filters) {
    if (JSON.stringify(filters) === JSON.stringify(this.#filters)) return;
    this.#filters = filters;
    if (filters.length && this.#relay?.connected) this.#subscribe(this.#relay);
    else this.wake();
  }

  /** A socket that has slept may look open and be dead, so it is opened anew. */
  wake() {
    this.#hangUp();
    this.#failures = 0;
    if (this.#filters.length) this.#dial();
  }

  /**
   * It counts as held only once it has been read back.
   * @param {string} mailbox
   * @param {string} edition
   * @param {Event} event
   */
  async post(mailbox, edition, event) {
    const relay = this.#relay;
    this.posting.set(mailbox, edition);
    try {
      await relay?.publish(event);
      if (relay?.connected && this.held.get(mailbox) !== edition && (await readBack(relay, event)))
        await this.#listeners.onEvent(this, event);
    } catch {
      // It is not held, which is all that matters below.
    }
    this.posting.delete(mailbox);
    if (this.held.get(mailbox) === edition) this.#refusals = 0;
    else if (relay === this.#relay) this.#rest();
    this.#listeners.onChange();
  }

  async #dial() {
    const relay = new Relay(this.#url, { enablePing: true });
    this.#relay = relay;
    this.#openedAt = Date.now();
    relay.onclose = () => this.#lose(relay);
    try {
      await relay.connect({ timeout: CONNECT_MS });
      if (relay === this.#relay) this.#subscribe(relay);
    } catch {
      this.#lose(relay);
    }
  }

  /** @param {Relay} relay */
  #subscribe(relay) {
    const earlier = this.#subscription;
    let reading = Promise.resolve();
    this.isReady = false;
    const subscription = relay.subscribe(this.#filters, {
      onevent: (event) => {
        reading = reading.then(() => this.#listeners.onEvent(this, event));
      },
      oneose: async () => {
        await reading;
        if (subscription !== this.#subscription) return;
        this.isReady = true;
        this.#listeners.onChange();
      },
      onclose: () => subscription === this.#subscription && this.#lose(relay),
    });
    this.#subscription = subscription;
    earlier?.close();
  }

  #rest() {
    this.#refusals += 1;
    this.#isResting = true;
    const rested = () => {
      this.#isResting = false;
      this.#listeners.onChange();
    };
    setTimeout(rested, backOff(REST_MS, this.#refusals));
  }

  /** @param {Relay} relay */
  #lose(relay) {
    if (relay !== this.#relay) return;
    this.#hangUp();
    this.#failures = Date.now() - this.#openedAt > REDIAL_MS.most ? 1 : this.#failures + 1;
    this.#redial = setTimeout(() => this.#dial(), backOff(REDIAL_MS, this.#failures));
    this.#listeners.onChange();
  }

  #hangUp() {
    const relay = this.#relay;
    clearTimeout(this.#redial);
    this.#relay = this.#subscription = null;
    this.isReady = false;
    this.held.clear();
    if (relay) hangUp(relay);
  }
}

/**
 * Leaves an event on every relay, for a game that no line follows any more.
 * @param {string[]} urls
 * @param {Event} event
 * @returns {Promise<boolean>} Whether one has shown that it holds it.
 */
export function deposit(urls, event) {
  const tries = urls.map(async (url) => {
    const relay = new Relay(url);
    try {
      await relay.connect({ timeout: CONNECT_MS });
      await relay.publish(event);
      if (!(await readBack(relay, event))) throw new Error("not held");
      return true;
    } finally {
      hangUp(relay);
    }
  });
  return Promise.any(tries).catch(() => false);
}

/** @type {(relay: Relay, event: Event) => Promise<boolean>} */
function readBack(relay, { id }) {
  return new Promise((resolve) => {
    const asking = relay.subscribe([{ ids: [id] }], {
      onevent: () => resolve(true),
      oneose: () => asking.close(),
      onclose: () => resolve(false),
    });
  });
}

/** @param {Relay} relay */
function hangUp(relay) {
  // Or the library would send each a farewell on the socket that it has just closed.
  for (const subscription of relay.openSubs.values()) subscription.closed = true;
  relay.close();
}
