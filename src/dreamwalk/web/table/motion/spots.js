/** Finds a place on the screen. Parts mark theirs with `data-place`, and single cards with `data-at` too. */

import { findAll, isShown } from "../../core/dom.js";
import { isDeck } from "../board.js";

/** @import {GameEvent} from "../types.js" */

/**
 * @typedef {object} Spot
 * @property {number} x The middle.
 * @property {number} y
 * @property {number} width
 * @property {boolean} faceDown
 * @property {HTMLElement | null} node The card itself, if it shows there.
 */

const WIDEST_UNSEEN = 64;

/**
 * @param {HTMLElement} root
 * @param {GameEvent} event
 * @param {"source" | "target"} end
 * @param {number} at The card's index in that place.
 * @returns {Spot}
 */
export function spotOf(root, event, end, at) {
  const place = event[end] ?? "deck";
  const shown = (/** @type {string} */ name) =>
    findAll(root, `[data-place="${name}"]`).filter(
      (node) => isShown(node) && [undefined, String(event.owner ?? 0)].includes(node.dataset.owner),
    );
  const nodes = shown(place);
  const node = nodes.find((candidate) => candidate.dataset.at === String(at)) ?? null;
  const area = node ?? (isDeck(place) ? shown("deck")[0] : nodes[0]) ?? shown("discard")[0] ?? root;
  const box = area.getBoundingClientRect();
  const width = node || isDeck(place) ? area.offsetWidth : Math.min(box.width, WIDEST_UNSEEN);
  return {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    width,
    faceDown: node ? node.dataset.card === "?" : isDeck(place),
    node,
  };
}
