/** Acts a plan out, one step after another, until it ends or is stopped. */

import { findAll, h, render } from "../../core/dom.js";
import { pace, settings } from "../../core/settings.js";
import { isDream } from "../cards.js";
import { eventParts } from "../extensions.js";
import { cardFace } from "../parts/card.js";
import { carry } from "./carry.js";
import { sound } from "./sounds.js";
import { spotOf } from "./spots.js";

/** @import {Frame, GameEvent} from "../types.js" */
/** @import {Plan, Step} from "./plan.js" */
/** @import {Spot} from "./spots.js" */

const EASE = "cubic-bezier(.2,.7,.2,1)";
const PACES = { own: 1, partner: 1.5, undo: 0.6 };
const TRAVEL_MS = 280;
const APART_MS = 70;
const FADE_MS = 120;
const SHUFFLE_MS = 300;
const DOOR_LIGHTS_MS = 700;
const TO_READ_ONE_MS = 380;
const TO_READ_MANY_MS = 1000;
export const TO_READ_MS = 900;

export class Playback {
  #stopped = false;
  #pace = pace();
  /** @type {Animation[]} */
  #animations = [];
  #layer;
  #showFrame;

  /**
   * @param {HTMLElement} root
   * @param {(frame: Pick<Frame, "board" | "told">) => void} showFrame
   */
  constructor(root, showFrame) {
    this.root = root;
    this.#layer = findAll(root, ".flights")[0];
    this.#showFrame = showFrame;
  }

  /** @param {Plan} plan */
  async play({ start, steps, manner }) {
    this.#pace *= PACES[manner];
    carry(this.root, () => this.#showFrame({ board: start }));
    for (const [at, step] of steps.entries()) {
      if (this.#stopped) return;
      const show = () => this.#stopped || this.#showFrame({ board: step.board, told: step.told });
      if (step.news) await this.#tell(step.news, show);
      else await this.#travel(step, show, manner === "undo");
      if (step.cards.length && manner !== "undo" && !this.#stopped) await this.#linger(step, at === steps.length - 1);
    }
  }

  stop() {
    this.#stopped = true;
    for (const animation of this.#animations) animation.cancel();
    this.#layer.replaceChildren();
    for (const node of findAll(this.root, ".awaiting, .kindling")) node.classList.remove("awaiting", "kindling");
  }

  /**
   * Animates at the player's speed. It is over at once when the playback is stopped.
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes | null} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  async animate(element, frames, duration, { delay = 0, ...options } = {}) {
    if (this.#stopped) return;
    const timing = { easing: EASE, ...options, duration: duration * this.#pace, delay: delay * this.#pace };
    const animation = element.animate(frames, timing);
    this.#animations.push(animation);
    await animation.finished.catch(() => {});
  }

  /** @param {number} duration */
  wait(duration) {
    return this.animate(this.#layer, null, duration);
  }

  /**
   * Shows something above the table for as long as it is animated.
   * @param {import("../../core/dom.js").Markup} markup
   * @param {(ghost: HTMLElement) => Promise<unknown>} animate
   */
  async ghost(markup, animate) {
    if (this.#stopped) return;
    const holder = document.createDocumentFragment();
    render(markup, holder);
    const ghost = this.#layer.appendChild(/** @type {HTMLElement} */ (holder.firstElementChild));
    await animate(ghost);
    ghost.remove();
  }

  /**
   * @param {GameEvent} news
   * @param {() => void} show
   */
  async #tell(news, show) {
    const { play } = eventParts(news);
    if (play) return play(this, show);
    if (news.kind === "shuffle") return this.#shuffle().then(show);
    show();
    if (news.kind === "won" || news.kind === "lost") sound(news.kind);
    else if (news.said?.tone === "bad" || news.kind === "search-failed") sound("refuse");
    return this.wait(TO_READ_MS);
  }

  /** The known cards turn face down, Limbo turns once, and the deck riffles. */
  async #shuffle() {
    sound("shuffle");
    if (settings.reducedMotion) return;
    const each = (/** @type {string} */ selector, /** @type {(nth: number) => PropertyIndexedKeyframes} */ frames) =>
      findAll(this.root, selector).map((node, nth) => this.animate(node, frames(nth), SHUFFLE_MS));
    await Promise.all([
      ...each(".limbo-spiral", () => ({ rotate: ["0turn", "1turn"] })),
      ...each(".known-card .card", () => ({ scale: ["1 1", "0 1"] })),
      ...each(".pile-deck .card", (nth) => ({ rotate: ["0deg", `${nth % 2 ? 11 : -8}deg`, "0deg"] })),
    ]);
  }

  /**
   * @param {Step} step
   * @param {() => void} show
   * @param {boolean} backward
   */
  async #travel({ cards, starts, ends }, show, backward) {
    const from = cards.map((event, nth) => spotOf(this.root, event, "source", starts[nth]));
    show();
    const apart = Math.min(APART_MS, (5 * APART_MS) / cards.length);
    const flights = cards.map(async (event, nth) => {
      const to = spotOf(this.root, event, "target", ends[nth]);
      const delay = settings.reducedMotion ? 0 : nth * apart;
      const waiting = to.node?.querySelector(".door-light") ?? to.node;
      sound(backward ? "lift" : "card", delay * this.#pace);
      if (settings.reducedMotion) return this.animate(waiting ?? this.#layer, { opacity: [0, 1] }, FADE_MS);
      waiting?.classList.add("awaiting");
      await this.#fly(event.card ?? "?", from[nth], to, delay);
      if (this.#stopped) return;
      waiting?.classList.remove("awaiting");
      if (event.target === "doors") to.node?.classList.add("kindling");
    });
    await Promise.all(flights);
  }

  /**
   * Sends a copy of a card from one spot to another, turning it over if only one of them is face down.
   * @param {string} card
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} delay
   */
  #fly(card, from, to, delay) {
    // Drawn at its larger size and scaled down, it stays sharp.
    const width = Math.max(from.width, to.width, 1);
    const sides = (from.faceDown === to.faceDown ? [from] : [from, to]).map((spot) =>
      cardFace(spot.faceDown ? "?" : card),
    );
    const style = { "--card": `${width}px`, width: `${width}px`, height: `${width * 1.5}px` };
    const frame = (/** @type {Spot} */ spot) => ({
      transform: `translate(${spot.x - width / 2}px, ${spot.y - width * 0.75}px) scale(${spot.width / width})`,
    });
    return this.ghost(h("div", { class: "flight", style }, sides), (ghost) => {
      const [front, back] = ghost.children;
      /** @type {KeyframeAnimationOptions} */
      const turn = { delay, fill: "both", easing: "linear" };
      if (back) {
        this.animate(front, { scale: ["1 1", "0 1", "0 1"] }, TRAVEL_MS * 0.7, turn);
        this.animate(back, { scale: ["0 1", "0 1", "1 1"] }, TRAVEL_MS * 0.7, turn);
      }
      return this.animate(ghost, [frame(from), frame(to)], TRAVEL_MS, { delay, fill: "both" });
    });
  }

  /**
   * Gives what has just arrived its moment.
   * @param {Step} step
   * @param {boolean} last
   */
  async #linger({ cards: [{ card = "?", target }] }, last) {
    if (target === "doors") {
      sound("door");
      await this.wait(DOOR_LIGHTS_MS);
    } else if (target === "drawn") {
      if (isDream(card)) sound(card === "nightmare" ? card : "dream");
      await this.wait(TO_READ_ONE_MS);
    } else if (target === "looking" && !last) await this.wait(TO_READ_MANY_MS);
  }
}
