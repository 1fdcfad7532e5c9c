/** Acts a plan out, one step after another, until it ends or is stopped. */

import { findAll, h, render } from "../../core/dom.js";
import { pace, settings } from "../../core/settings.js";
import { isDream } from "../cards.js";
import { isNightmare } from "../entries.js";
import { eventParts } from "../extensions.js";
import { cardFace } from "../parts/card.js";
import { sound } from "../sound/player.js";
import { carry } from "./carry.js";
import { doorOpens, nightmareComes, shuffle, wayOut } from "./moments.js";
import { spotOf } from "./spots.js";

/** @import {Frame, GameEvent} from "../types.js" */
/** @import {Plan, Step} from "./plan.js" */
/** @import {Spot} from "./spots.js" */

/** @typedef {(told?: Frame["told"]) => void} Showing Shows a step's board, with its own caption or another. */

const EASE = "cubic-bezier(.2,.7,.2,1)";
const PACES = { own: 1, partner: 1.5, undo: 0.6 };
const TRAVEL_MS = 280;
const APART_MS = 70;
const FADE_MS = 120;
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
  async play(plan) {
    const { start, steps, manner } = plan;
    this.#pace *= PACES[manner];
    carry(this.root, () => this.#showFrame({ board: start }));
    for (const [at, step] of steps.entries()) {
      if (this.#stopped) return;
      const show = (told = step.told) => this.#stopped || this.#showFrame({ board: step.board, told });
      if (step.news) await this.#tell(step.news, show, plan);
      else await this.#travel(step, show, manner === "undo");
      if (step.cards.length && manner !== "undo" && !this.#stopped) await this.#linger(step, show, plan, steps[at + 1]);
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
   * A large moment's picture, which comes and goes. With reduced motion it stands still.
   * @param {string} name Its class in moments.css, or in a module's styles.
   * @param {import("../../core/dom.js").Child} art
   * @param {PropertyIndexedKeyframes} movement
   * @param {number} duration
   * @param {{over?: Element, stays?: boolean}} [options] It lies over an element, or else in the middle.
   */
  flourish(name, art, movement, duration, { over, stays = false } = {}) {
    const box = over?.getBoundingClientRect();
    const style = box && { left: `${box.x + box.width / 2}px`, top: `${box.y + box.height / 2}px` };
    const fading = { opacity: [0, 1, 1, stays ? 1 : 0], offset: [0, 0.15, 0.6, 1] };
    return this.ghost(h("div", { class: ["flourish", name], style }, art), (ghost) => {
      if (!settings.reducedMotion)
        this.animate(ghost, movement, duration, { easing: movement.easing ? "linear" : "ease-out" });
      return this.animate(ghost, fading, duration, { easing: "linear" });
    });
  }

  /**
   * @param {GameEvent} news
   * @param {Showing} show
   * @param {Plan} plan
   */
  async #tell(news, show, plan) {
    const { play } = eventParts(news);
    if (play) return play(this, show, plan);
    if (news.kind === "shuffle") return shuffle(this).then(() => show());
    show();
    if (news.kind === "won") {
      const gained = plan.steps.findLast(({ cards }) => cards[0]?.target === "doors");
      return wayOut(this, plan.outcome, Math.max(0, gained?.ends[0] ?? plan.outcome.doors.length - 1));
    }
    if (news.kind === "lost") sound("lost");
    else if (news.said?.tone === "bad" || news.kind === "search-failed") sound("refuse");
    return this.wait(TO_READ_MS);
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
   * @param {Showing} show
   * @param {Plan} plan
   * @param {Step} [next]
   */
  async #linger({ cards: [event], ends: [at], board }, show, plan, next) {
    const { card = "?", target } = event;
    const { play } = eventParts(event);
    if (play) await play(this, show, plan);
    else if (target === "doors") await doorOpens(this, board, at);
    else if (isNightmare(event)) await nightmareComes(this);
    else if (target === "drawn") {
      if (isDream(card)) sound("dream");
      await this.wait(TO_READ_ONE_MS);
    } else if (target === "looking" && next) await this.wait(TO_READ_MANY_MS);
  }
}
