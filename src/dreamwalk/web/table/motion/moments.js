/** The base game's large moments. They move only layers of their own, which costs a phone next to nothing. */

import { findAll, h, isShown } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { picture } from "../../ui/art.js";
import { doorShape } from "../parts/card.js";
import { ringDoor, sound } from "../sound/player.js";

/** @import {Board} from "../types.js" */
/** @import {Playback} from "./playback.js" */

const SHUFFLE_MS = 300;
const DOOR_MS = 850;
const NIGHTMARE_MS = 560;
const WAY_OUT_MS = 2000;

/** @param {Playback} playback The known cards turn face down, Limbo turns once, and the deck riffles. */
export async function shuffle(playback) {
  sound("shuffle");
  if (settings.reducedMotion) return;
  const each = (/** @type {string} */ selector, /** @type {(nth: number) => PropertyIndexedKeyframes} */ frames) =>
    findAll(playback.root, selector).map((node, nth) => playback.animate(node, frames(nth), SHUFFLE_MS));
  await Promise.all([
    ...each(".limbo-spiral", () => ({ rotate: ["0turn", "1turn"] })),
    ...each(".known-card .card", () => ({ scale: ["1 1", "0 1"] })),
    ...each(".pile-deck .card", (nth) => ({ rotate: ["0deg", `${nth % 2 ? 11 : -8}deg`, "0deg"] })),
  ]);
}

/** @type {(playback: Playback, at: number) => HTMLElement | undefined} */
const doorAt = ({ root }, at) => findAll(root, `[data-place="doors"][data-at="${at}"]`).find(isShown);

/**
 * Rays break from the Door, and its light runs down over the land.
 * @type {(playback: Playback, board: Board, at: number) => Promise<unknown>}
 */
export function doorOpens(playback, { doors }, at) {
  const stillShut = doors.filter(({ lit }) => !lit).length;
  const over = doorAt(playback, at);
  ringDoor(stillShut);
  return Promise.all([
    playback.flourish("rays", null, { scale: [0.2, 0.9, 1.15], rotate: ["-10deg", "8deg"] }, DOOR_MS, { over }),
    playback.flourish("spill", null, { scale: ["0.3 0", "1 1", "1.1 1"] }, DOOR_MS, { over }),
  ]);
}

/** @param {Playback} playback The moth's shadow passes over the table. */
export function nightmareComes(playback) {
  sound("nightmare");
  const sweep = { scale: [0.5, 1, 1.5], translate: ["-12% 14%", "0 0", "6% -10%"] };
  return Promise.all([
    playback.flourish("gloom", null, {}, NIGHTMARE_MS),
    playback.flourish("moth", picture("scenes/moth"), sweep, NIGHTMARE_MS),
  ]);
}

/**
 * The Doors ring in turn. Then the last one comes forward, larger and larger, until there is only its light.
 * @type {(playback: Playback, board: Board, at: number) => Promise<unknown>}
 */
export function wayOut(playback, { doors }, at) {
  sound("won");
  const over = doorAt(playback, at);
  const { x = innerWidth / 2, y = innerHeight / 2, width = 0, height = 0 } = over?.getBoundingClientRect() ?? {};
  const from = `${x + width / 2 - innerWidth / 2}px ${y + height / 2 - innerHeight * 0.42}px`;
  const forward = {
    translate: [from, "0 0", "0 0", "0 0"],
    scale: [0.15, 1, 1.15, 9],
    easing: ["ease-out", "linear", "ease-in"],
  };
  const bows = settings.reducedMotion ? [] : doors.flatMap((_, nth) => doorAt(playback, nth) ?? []);
  return Promise.all([
    ...bows.map((node, nth) =>
      playback.animate(node, { scale: [1, 1.18, 1] }, 360, { delay: (nth * 900) / doors.length }),
    ),
    playback.flourish("rays grand", null, { scale: [0.1, 1, 1.5], rotate: ["-20deg", "20deg"] }, WAY_OUT_MS),
    playback.flourish("way-out", doorShape({ ...doors[at], lit: true }), forward, WAY_OUT_MS, { stays: true }),
    playback.ghost(h("div", { class: "flourish daylight" }), (light) =>
      playback.animate(light, { opacity: [0, 0, 1, 1], offset: [0, 0.7, 0.92, 1] }, WAY_OUT_MS, { easing: "linear" }),
    ),
  ]);
}
