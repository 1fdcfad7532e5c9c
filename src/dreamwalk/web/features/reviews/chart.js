/** The chance to win as a sea, with the mistakes above it and the Doors on its floor. A slider picks a turn. */

import { h } from "../../core/dom.js";
import { icon, picture } from "../../ui/art.js";
import { coach } from "../coach/wording.js";
import { scaleOf } from "./scales.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Mistake, Review, Swing} from "../../transport/types.js" */
/** @typedef {[x: number, height: number]} Point Turn N runs from x = N - 1 to N. */

const WAVES = [1, 0.8, 0.56, 0.3];
const PIN_GAP = 0.075;
const LUCK_DEPTH = 0.13;
const TICK_GAP = 0.08;

/**
 * @param {Review} review
 * @param {Mistake[]} ranked The mistakes that get a number.
 * @param {{turn: number, mistake?: Mistake}} picked
 * @param {(turn: number) => void} onPick
 */
export function chart(review, ranked, picked, onPick) {
  const { turns } = review;
  const scale = scaleOf(review);
  const falls = fallsOf(review.mistakes, scale);
  /** @type {Point[]} */
  const starts = turns.map((turn) => [turn.number - 1, scale.height(turn)]);
  const end = scale.height({ chance: review.end, spare: review.score ?? turns[turns.length - 1].spare });
  const points = [...starts, ...[...falls.values()].flat(), /** @type {Point} */ ([turns.length, end])];
  points.sort((one, other) => one[0] - other[0]);

  /** @type {(line: Point[], depth?: number) => string} */
  const path = (line, depth = 1) => line.map(([x, height]) => `${x},${1 - depth * height}`).join(" ");
  /** @type {(point: Point) => Record<string, string>} */
  const at = ([x, height]) => ({ "--x": String(x / turns.length), "--y": String(height) });
  /** @type {(name: string, point: Point, ...content: Child[]) => Child} */
  const mark = (name, point, ...content) => h("span", { class: name, style: at(point) }, content);
  const fallOf = (/** @type {Mistake} */ mistake) => /** @type {Point[]} */ (falls.get(mistake));

  const sea = h(
    "svg",
    { viewBox: `0 0 ${turns.length} 1`, preserveAspectRatio: "none" },
    WAVES.map((depth) => h("polygon", { points: `0,1 ${path(points, depth)} ${turns.length},1` })),
    h("polyline", { points: path(points) }),
    [...falls.values()].map((fall) => h("polyline", { class: "fall", points: path(fall) })),
  );
  const places = spread(ranked.map((mistake) => fallOf(mistake)[0][0] / turns.length));
  const pins = ranked.map((mistake, rank) => {
    const style = { ...at(fallOf(mistake)[0]), "--place": places[rank] };
    const number = h("span", { class: "review-rank" }, rank + 1);
    return h("span", { class: ["chart-pin", mistake === picked.mistake && "chosen"], style }, number);
  });
  /** @type {(turn: number) => number} Luck is marked in the sea, since the mistakes' pins stand above it. */
  const underLine = (turn) =>
    Math.max(LUCK_DEPTH, Math.min(starts[turn - 1][1], starts[turn]?.[1] ?? end) - LUCK_DEPTH);
  /** @type {(swing: Swing | null, art: Child) => Child} */
  const luck = (swing, art) => swing && mark("chart-luck", [swing.turn - 0.3, underLine(swing.turn)], art);
  const doors = turns.flatMap(({ number, doors: gained }) => gained.map((color) => ({ number, color })));
  const floor = spread(
    doors.map(({ number }) => (number - 0.5) / turns.length),
    PIN_GAP / 2,
  );
  const chance = scale.read(picked.mistake?.verdict.better ?? turns[picked.turn - 1]);
  const reading = coach("review.at-turn", { turn: picked.turn, chance });
  const slider = h("input", {
    type: "range",
    id: "turn",
    min: 1,
    max: turns.length,
    "aria-label": coach("review.pick-turn"),
    "aria-valuetext": reading,
    value: picked.turn,
    oninput: (event) => onPick(event.target.valueAsNumber),
  });
  const drawing = h(
    "div",
    { class: "chart-drawing", "aria-hidden": true },
    scale.levels.map(([height, label]) => mark("chart-level", [0, height], label)),
    ticksOf(turns.length).map((turn) => mark("chart-tick", [turn - 1, 0], turn)),
    sea,
    doors.map(({ color }, nth) => mark("chart-door", [floor[nth] * turns.length, 0], picture(`doors/${color}-lit`))),
    mark("chart-cursor", (picked.mistake && falls.get(picked.mistake)?.[0]) ?? starts[picked.turn - 1]),
    luck(review.luckiest, icon("marks/sun")),
    luck(review.unluckiest, picture("marks/nightmare")),
    pins,
  );
  const readout = h("span", { class: "chart-readout", "aria-hidden": true }, reading);
  return h(
    "section",
    { class: "chart", style: { "--turns": turns.length } },
    h("div", { class: "chart-head" }, h("h2", null, scale.title), readout),
    h("div", { class: "chart-plot" }, drawing, slider),
  );
}

/**
 * Each mistake's own drop, which the turn's luck might otherwise hide.
 * @param {Mistake[]} mistakes
 * @param {import("./scales.js").Scale} scale
 * @returns {Map<Mistake, Point[]>}
 */
function fallsOf(mistakes, { height }) {
  return new Map(
    mistakes.map((mistake) => {
      const { turn, line, verdict } = mistake;
      const sameTurn = mistakes.filter((other) => other.turn === turn);
      const width = 0.8 / sameTurn.length;
      const x = turn - 0.99 + width * sameTurn.filter((other) => other.line < line).length;
      /** @type {Point[]} */
      const fall = [
        [x, height(verdict.better)],
        [x + 0.8 * width, height(verdict.played)],
      ];
      return [mistake, fall];
    }),
  );
}

/**
 * Places from 0 to 1, moved apart until no two are nearer than the gap.
 * @param {number[]} places
 */
function spread(places, gap = PIN_GAP) {
  const order = places.map((_, nth) => nth).sort((one, other) => places[one] - places[other]);
  const moved = [...places];
  let edge = -gap;
  for (const nth of order) edge = moved[nth] = Math.max(moved[nth], edge + gap);
  edge = 1 - gap / 2 + gap;
  for (const nth of order.reverse()) edge = moved[nth] = Math.min(moved[nth], edge - gap);
  return moved;
}

/** @param {number} last */
function ticksOf(last) {
  const tens = Array.from({ length: Math.floor(last / 10) }, (_, nth) => 10 * (nth + 1));
  return [...new Set([1, ...tens.filter((turn) => last - turn > TICK_GAP * last), last])];
}
