/** Under the Labyrinth: a stretch per color, a small Door per finished run, and beads for the current one. */

import { h } from "../../core/dom.js";
import { RUN_LENGTH } from "../cards.js";
import { doorShape } from "./card.js";

/** @import {Run} from "../types.js" */

/**
 * @param {Run} run
 * @param {number[]} lefts Each card's left edge, and last the dotted place's.
 * @param {number} width A card's width.
 */
export function thread(run, lefts, width) {
  const end = lefts.length - 1;
  const edge = (/** @type {number} */ at) => Math.max(0, lefts[Math.min(at, end)]);
  const middle = (/** @type {number} */ at) => (edge(at) + Math.min(edge(at + 1), edge(at) + width)) / 2;
  const nodes = [];
  let first = 0;
  for (const { color, length } of run.thread) {
    const last = Math.min(first + length, run.count ? run.start : end);
    if (edge(last) - edge(first) > 8) nodes.push(piece("thread-line", color, edge(first), edge(last) - 3));
    first += length;
  }
  for (const { color, last } of run.finished) {
    const at = last - Math.floor(RUN_LENGTH / 2);
    if (edge(at + 1) - edge(at) < 8) continue;
    nodes.push(piece("thread-door", color, middle(at), undefined, doorShape({ color, lit: true, goal: null })));
  }
  if (!run.color || !run.count) return nodes;
  const missing = RUN_LENGTH - run.count;
  const strung = Array.from({ length: run.count }, (_, nth) => middle(run.start + nth));
  const awaited = Array.from({ length: missing }, (_, nth) => edge(end) + (width * (nth + 1)) / (missing + 1));
  const joint = strung[strung.length - 1];
  return [
    ...nodes,
    piece("thread-line", run.color, strung[0], joint),
    piece("thread-dots", run.color, joint, awaited[missing - 1]),
    ...strung.map((left) => piece("thread-bead", run.color, left)),
    ...awaited.map((left) => piece("thread-bead awaited", run.color, left)),
  ];
}

/**
 * @param {string} kind
 * @param {string | null} color
 * @param {number} left
 * @param {number} [right]
 * @param {import("../../core/dom.js").Child} [art]
 */
function piece(kind, color, left, right, art) {
  const style = { left: `${left}px`, width: right === undefined ? "" : `${right - left}px` };
  return h("span", { class: kind, "data-color": color, style }, art);
}
