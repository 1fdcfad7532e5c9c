/** How Premonitions come and go. */

import { findAll, h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { TO_READ_MS } from "../../table/motion/playback.js";
import { sound } from "../../table/sound/player.js";
import { premonitionTile } from "./tile.js";

/** @import {Playback} from "../../table/motion/playback.js" */

const PREMONITION_MS = 1400;

/** @type {NonNullable<import("../../table/extensions.js").Extension["event"]>} */
export function premonitionEvent({ kind, name = "" }) {
  if (kind === "premonition-shown")
    return {
      change: ({ zones }) => zones.premonitions.push(name),
      play(playback, show) {
        show();
        return playback.animate(
          findAll(playback.root, `[data-premonition="${name}"]`)[0],
          { opacity: [0, 1] },
          TO_READ_MS,
        );
      },
    };
  if (kind === "premonition-fired" || kind === "premonition-banished")
    return {
      change: ({ zones }) => zones.premonitions.splice(zones.premonitions.indexOf(name), 1),
      play: (playback, show) => partWith(playback, show, name, kind === "premonition-fired"),
    };
}

/**
 * A Premonition leaves the row: one that strikes comes forward first, a banished one floats away.
 * @param {Playback} playback
 * @param {() => void} show
 * @param {string} name
 * @param {boolean} strikes
 */
function partWith(playback, show, name, strikes) {
  const { root } = playback;
  const from = (findAll(root, `[data-premonition="${name}"] .tile`)[0] ?? root).getBoundingClientRect();
  const land = findAll(root, ".land")[0].getBoundingClientRect();
  show();
  const width = Math.min(280, land.width * 0.7);
  const tile = h(
    "div",
    { class: "flight", style: { width: `${width}px`, transformOrigin: "0 0" } },
    premonitionTile(name),
  );
  const home = `translate(${from.x}px, ${from.y}px) scale(${from.width / width})`;
  const forward = `translate(${land.x + (land.width - width) / 2}px, ${land.y + land.height * 0.45}px)`;
  const held = { transform: forward, opacity: 1 };
  sound(strikes ? "nightmare" : "dream");
  const start = settings.reducedMotion ? { ...held, opacity: 0 } : { transform: home, opacity: 1, easing: "ease-out" };
  const away = { transform: settings.reducedMotion ? home : `${home} translateY(-60%)`, opacity: 0 };
  const frames = strikes
    ? [start, { ...held, offset: 0.18 }, { ...held, offset: 0.88 }, { ...held, opacity: 0 }]
    : [{ transform: home, opacity: 1 }, away];
  if (strikes) playback.flourish("gloom", null, {}, PREMONITION_MS);
  return playback.ghost(tile, (ghost) =>
    playback.animate(ghost, frames, strikes ? PREMONITION_MS : TO_READ_MS, { easing: "linear" }),
  );
}
