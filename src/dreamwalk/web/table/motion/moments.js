/** What happens on the table without a card changing places. */

import { findAll, h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { premonitionTile } from "../parts/card.js";
import { sound } from "./sounds.js";

/** @import {GameEvent} from "../types.js" */
/** @import {Playback} from "./playback.js" */

const SHUFFLE_MS = 300;
const TO_READ_MS = 900;
const PREMONITION_MS = 1400;

/**
 * @param {Playback} playback
 * @param {GameEvent} news
 */
export async function playNews(playback, { kind, name = "" }) {
  const { board } = playback.desk.scene();
  if (kind === "shuffle") return shuffle(playback);
  if (kind === "premonition-shown") {
    board.premonitions.push(name);
    playback.desk.refresh();
    const [tile] = findAll(playback.root, `[data-premonition="${name}"]`);
    return playback.animate(tile, { opacity: [0, 1] }, TO_READ_MS);
  }
  if (kind.startsWith("premonition")) return partWith(playback, name, kind === "premonition-fired");
  playback.desk.refresh();
  sound(kind === "won" || kind === "lost" ? kind : "refuse");
  return playback.wait(TO_READ_MS);
}

/**
 * The known cards turn face down, Limbo turns once, and the deck riffles.
 * @param {Playback} playback
 */
async function shuffle(playback) {
  const { board } = playback.desk.scene();
  sound("shuffle");
  if (!settings.reducedMotion) {
    const each = (/** @type {string} */ selector, /** @type {(nth: number) => PropertyIndexedKeyframes} */ frames) =>
      findAll(playback.root, selector).map((node, nth) => playback.animate(node, frames(nth), SHUFFLE_MS));
    await Promise.all([
      ...each(".limbo-spiral", () => ({ rotate: ["0turn", "1turn"] })),
      ...each(".known-card .card", () => ({ scale: ["1 1", "0 1"] })),
      ...each(".pile-deck .card", (nth) => ({ rotate: ["0deg", `${nth % 2 ? 11 : -8}deg`, "0deg"] })),
    ]);
  }
  if (playback.stopped) return;
  board.top = [];
  board.bottom = [];
  playback.desk.refresh();
}

/**
 * A Premonition leaves the row: one that strikes comes forward first, a banished one floats away.
 * @param {Playback} playback
 * @param {string} name
 * @param {boolean} strikes
 */
async function partWith(playback, name, strikes) {
  const { root, desk, layer } = playback;
  const from = (findAll(root, `[data-premonition="${name}"] .tile`)[0] ?? root).getBoundingClientRect();
  const land = findAll(root, ".land")[0].getBoundingClientRect();
  const { board } = desk.scene();
  board.premonitions = board.premonitions.filter((other) => other !== name);
  desk.refresh();
  const width = Math.min(280, land.width * 0.7);
  const ghost = layer.appendChild(h("div", { class: "flight", style: { width: `${width}px` } }, premonitionTile(name)));
  const home = `translate(${from.x}px, ${from.y}px) scale(${from.width / width})`;
  const forward = `translate(${land.x + (land.width - width) / 2}px, ${land.y + land.height * 0.45}px)`;
  const held = { transform: forward, opacity: 1 };
  ghost.style.transformOrigin = "0 0";
  sound(strikes ? "nightmare" : "happy-dream");
  const start = settings.reducedMotion ? { ...held, opacity: 0 } : { transform: home, opacity: 1, easing: "ease-out" };
  const away = { transform: settings.reducedMotion ? home : `${home} translateY(-60%)`, opacity: 0 };
  const frames = strikes
    ? [start, { ...held, offset: 0.18 }, { ...held, offset: 0.88 }, { ...held, opacity: 0 }]
    : [{ transform: home, opacity: 1 }, away];
  await playback.animate(ghost, frames, strikes ? PREMONITION_MS : TO_READ_MS, { easing: "linear" });
  ghost.remove();
}
