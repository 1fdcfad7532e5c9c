import { h } from "../../core/dom.js";
import { cardFace } from "../parts/card.js";

/** @import {Playback} from "./playback.js" */
/** @import {Spot} from "./spots.js" */

/**
 * Sends a copy of a card from one spot to another, turning it over if only one of them is face down.
 * @param {Playback} playback
 * @param {string} card
 * @param {Spot} from
 * @param {Spot} to
 * @param {{duration: number, delay: number}} timing
 */
export async function fly(playback, card, from, to, { duration, delay }) {
  // Drawn at its larger size and scaled down, it stays sharp.
  const width = Math.max(from.width, to.width, 1);
  const sides = [from, to].map((spot) => cardFace(spot.faceDown ? "?" : card));
  const flips = from.faceDown !== to.faceDown;
  const style = { "--card": `${width}px`, width: `${width}px`, height: `${width * 1.5}px` };
  const ghost = playback.layer.appendChild(h("div", { class: "flight", style }, flips ? sides : sides[0]));
  const frame = (/** @type {Spot} */ spot) => ({
    transform: `translate(${spot.x - width / 2}px, ${spot.y - width * 0.75}px) scale(${spot.width / width})`,
  });
  /** @type {KeyframeAnimationOptions} */
  const options = { delay, fill: "both" };
  if (flips) {
    const turn = { ...options, easing: "linear" };
    playback.animate(sides[0], { scale: ["1 1", "0 1", "0 1"] }, duration * 0.7, turn);
    playback.animate(sides[1], { scale: ["0 1", "0 1", "1 1"] }, duration * 0.7, turn);
  }
  await playback.animate(ghost, [frame(from), frame(to)], duration, options);
  ghost.remove();
}
