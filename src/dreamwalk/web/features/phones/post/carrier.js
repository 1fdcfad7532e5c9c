/** Keeps each game's latest letter on the relays, and hands the application whatever they hold. It decides no move. */

import { Line } from "./line.js";
import { KIND, mailboxOf, seal, unseal } from "./sealing.js";

/** @import {Event} from "nostr-tools/pure" */
/** @import {Mailbox} from "../../../transport/types.js" */

const COPIES = 2;
const MOST_FROM_STRANGERS = 100;
/** The tab in which a turn was played posts it. Another steps in only if that does not happen. */
const OTHER_TABS_HEAD_START_MS = 2000;

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange What `hears`, `isTaking` or `refusalIn` answers may have changed.
 * @property {() => void} onReplaced A letter has put earlier moves in the place of this phone's.
 */

export class Carrier {
  #call;
  #listeners;
  #lines;
  /** @type {Map<string, Mailbox>} */
  #mailboxes = new Map();
  /** @type {Map<string, Promise<string | null>>} By event: the edition, if the letter is this player's own. */
  #read = new Map();
  /** @type {Map<string, number>} By mailbox, the time of this player's latest event. */
  #latest = new Map();
  /** @type {Map<string, {time: number, refusal: string}>} By mailbox, how the partner's latest event fared. */
  #fared = new Map();
  #posts = Math.floor(Math.random() * 100);
  #headStart = 0;
  #isBehind = false;
  #isSyncing = false;
  #isListing = false;
  /** The words of a refusal for want of room. Each such refusal stops the page's other calls too, so none is invited. */
  #noRoom = "";

  /**
   * @param {string[]} relays
   * @param {typeof import("../../../transport/index.js").call} call
   * @param {Listeners} listeners
   */
  constructor(relays, call, listeners) {
    this.#call = call;
    this.#listeners = listeners;
    this.#lines = relays.map((url) => new Line(url, { onEvent: this.#hear.bind(this), onChange: () => this.sync() }));
  }

  /** @param {string} mailbox Whether the partner's turn would arrive by itself, as far as is known. */
  hears(mailbox) {
    return this.#hasLine(mailbox, (line) => line.isReady);
  }

  /** @param {string} mailbox */
  isTaking(mailbox) {
    return this.#hasLine(mailbox, (line) => line.takesPosts);
  }

  /**
   * An old game is not followed, whatever the lines do for others. A new one may be in the list that is on its way.
   * @param {string} mailbox
   * @param {(line: Line) => boolean} serves
   */
  #hasLine(mailbox, serves) {
    if (!this.#mailboxes.has(mailbox)) return this.#isListing;
    return this.#lines.some((line) => serves(line) || line.isOpening);
  }

  /** @param {string} mailbox Why no letter can be stored, or why the partner's latest was refused, or "". */
  refusalIn(mailbox) {
    return this.#noRoom || (this.#fared.get(mailbox)?.refusal ?? "");
  }

  wake() {
    this.#noRoom = "";
    this.#read.clear();
    for (const line of this.#lines) line.wake();
    this.sync();
  }

  /**
   * @param {boolean} isOwn Whether this tab made the change.
   * @param {boolean} [isStored] Then there is room again, for the letters that found none.
   */
  noteChange(isOwn, isStored) {
    clearTimeout(this.#headStart);
    this.#headStart = isOwn ? 0 : setTimeout(() => this.noteChange(true), OTHER_TABS_HEAD_START_MS);
    if (isStored && this.#noRoom) this.wake();
    else this.sync();
  }

  /** Does whatever is missing. It may be called at any time, and as often as anything changes. */
  async sync() {
    this.#isBehind = true;
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    try {
      while (this.#isBehind) {
        this.#isBehind = false;
        await this.#round().catch(passRefusal);
        this.#listeners.onChange();
      }
    } finally {
      this.#isSyncing = false;
    }
  }

  async #round() {
    this.#isListing = true;
    const listed = await this.#call("list_mailboxes").finally(() => {
      this.#isListing = false;
    });
    const mailboxes = listed.filter(({ by_relay }) => by_relay);
    this.#mailboxes = new Map(mailboxes.map((mailbox) => [mailbox.name, mailbox]));
    const filters = filtersFor(mailboxes);
    for (const line of this.#lines) line.follow(filters);
    for (const mailbox of mailboxes) await this.#deliver(mailbox).catch((error) => this.#noteRefusal(error));
  }

  /** @param {Mailbox} mailbox */
  async #deliver(mailbox) {
    const { name, edition, delivery } = mailbox;
    if (!edition || this.#noRoom) return;
    const isHeld = this.#lines.some((line) => line.held.get(name) === edition);
    if (isHeld && (delivery === "unsent" || delivery === "shared"))
      await this.#call("note_carried", { mailbox: name, edition, how: "delivered" });
    // After a sleep, a relay that has not answered yet may well hold it.
    if (this.#headStart || (delivery !== "unsent" && this.#lines.some((line) => line.isOpening))) return;
    const without = this.#lines.filter((line) => line.held.get(name) !== edition && line.posting.get(name) !== edition);
    const free = without.filter((line) => line.takesPosts && !line.posting.has(name));
    const count = Math.min(COPIES - (this.#lines.length - without.length), free.length);
    if (count <= 0) return;
    const written = await this.#call("write_letter", { mailbox: name });
    const event = seal(mailbox, written.letter, this.#latest.get(name));
    this.#latest.set(name, event.created_at);
    this.#read.set(event.id, Promise.resolve(written.edition));
    // The relays take turns, so that a quick game stays within their limits.
    for (const end = this.#posts + count; this.#posts < end; this.#posts += 1)
      free[this.#posts % free.length].post(name, written.edition, event);
  }

  /**
   * @param {Line} line
   * @param {Event} event
   */
  async #hear(line, event) {
    const mailbox = this.#mailboxes.get(mailboxOf(event));
    if (!mailbox || this.#noRoom) return; // Waking fetches it again.
    const reading = this.#read.get(event.id) ?? this.#take(mailbox, event);
    this.#read.set(event.id, reading);
    const edition = await reading;
    if (event.pubkey !== mailbox.keys.public) return;
    this.#latest.set(mailbox.name, Math.max(event.created_at, this.#latest.get(mailbox.name) ?? 0));
    line.held.set(mailbox.name, edition ?? "");
    this.sync();
  }

  /**
   * @param {Mailbox} mailbox
   * @param {Event} event
   */
  async #take(mailbox, event) {
    const { name, partner } = mailbox;
    const letter = { mailbox: name, sender: event.pubkey, letter: unseal(mailbox, event) };
    let [edition, refusal] = [/** @type {string | null} */ (null), ""];
    try {
      const received = await this.#call("take_letter", letter);
      edition = received.edition;
      if (received.fate === "replaced") this.#listeners.onReplaced();
    } catch (error) {
      refusal = this.#noteRefusal(error);
    }
    // A stranger's letter is none of the player's business, but a guest from a newer release is.
    const isAwaited = partner ? event.pubkey === partner : letter.letter !== null;
    if (isAwaited && event.created_at >= (this.#fared.get(name)?.time ?? 0))
      this.#fared.set(name, { time: event.created_at, refusal });
    this.sync();
    return edition;
  }

  /** @param {any} error */
  #noteRefusal(error) {
    if (error?.code === "disk-full") this.#noRoom = error.message;
    return passRefusal(error);
  }
}

/**
 * Relays allow only a few filters, so all games share two.
 * @param {Mailbox[]} mailboxes
 * @returns {import("nostr-tools/filter").Filter[]}
 */
function filtersFor(mailboxes) {
  const names = (/** @type {boolean} */ areKnown) =>
    mailboxes.flatMap(({ name, writers }) => (Boolean(writers) === areKnown ? name : [])).sort();
  const authors = mailboxes.flatMap(({ writers }) => writers ?? []).sort();
  const filters = [
    { kinds: [KIND], "#d": names(true), authors },
    { kinds: [KIND], "#d": names(false), limit: MOST_FROM_STRANGERS },
  ];
  return filters.filter((filter) => filter["#d"].length);
}

/**
 * @param {any} error Any but the application's refusal is thrown on.
 * @returns {string} Its words.
 */
function passRefusal(error) {
  if (typeof error?.code !== "string") throw error;
  return error.message;
}
