/** The chance to win as a sea, with the mistakes as its falls and the Doors on its floor. A slider picks a turn. */

import { h } from "../../core/dom.js";
import { icon, picture } from "../../ui/art.js";
import { momentsOf } from "../coach/api.js";
import { coach, percent } from "../coach/wording.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Moment, Review, Swing} from "../../transport/types.js" */
/** @typedef {[x: number, height: number]} Point Turn N runs from x = N - 1 to N. */

const WAVES = [1, 0.8, 0.56, 0.3];
const DOOR_GAP = 0.038;
const LUCK_DEPTH = 0.13;
const TICK_GAP = 0.08;
const LEVELS = [0.01, 0.1, 0.5, 0.9, 0.99];
const EDGE = 0.002;

/**
 * From 0 to 1, in log-odds, so that 98% to 95% shows as the fall that it is.
 * @param {number} chance
 */
function heightOf(chance) {
  const held = Math.min(Math.max(chance, EDGE), 1 - EDGE);
  return 0.5 + Math.log(held / (1 - held)) / (2 * Math.log((1 - EDGE) / EDGE));
}

/**
 * @param {Review} review
 * @param {{turn: number, moment?: Moment | null}} picked
 * @param {(turn: number) => void} onPick
 */
export function chart(review, picked, onPick) {
  const { turns } = review;
  const falls = fallsOf(momentsOf(review).filter(({ verdict }) => verdict.is_mistake));
  /** @type {Point[]} */
  const starts = turns.map((turn) => [turn.number - 1, heightOf(turn.chance)]);
  const end = heightOf(review.end);
  const points = [...starts, ...[...falls.values()].flat(), /** @type {Point} */ ([turns.length, end])];
  points.sort((one, other) => one[0] - other[0]);

  /** @type {(line: Point[], depth?: number) => string} */
  const path = (line, depth = 1) => line.map(([x, height]) => `${x},${1 - depth * height}`).join(" ");
  /** @type {(point: Point) => Record<string, string>} */
  const at = ([x, height]) => ({ "--x": String(x / turns.length), "--y": String(height) });
  /** @type {(name: string, point: Point, ...content: Child[]) => Child} */
  const mark = (name, point, ...content) => h("span", { class: name, style: at(point) }, content);

  const sea = h(
    "svg",
    { viewBox: `0 0 ${turns.length} 1`, preserveAspectRatio: "none" },
    WAVES.map((depth) => h("polygon", { points: `0,1 ${path(points, depth)} ${turns.length},1` })),
    h("polyline", { points: path(points) }),
    [...falls.values()].map((fall) => h("polyline", { class: "fall", points: path(fall) })),
  );
  /** @type {(turn: number) => number} Luck is marked in the sea, clear of the line. */
  const underLine = (turn) =>
    Math.max(LUCK_DEPTH, Math.min(starts[turn - 1][1], starts[turn]?.[1] ?? end) - LUCK_DEPTH);
  /** @type {(swing: Swing | null, art: Child) => Child} */
  const luck = (swing, art) => swing && mark("chart-luck", [swing.turn - 0.3, underLine(swing.turn)], art);
  const doors = turns.flatMap(({ number, doors: gained }) => gained.map((color) => ({ number, color })));
  const floor = spread(doors.map(({ number }) => (number - 0.5) / turns.length));
  const chance = percent((picked.moment?.verdict.better ?? turns[picked.turn - 1]).chance);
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
    LEVELS.map((level) => mark("chart-level", [0, heightOf(level)], percent(level))),
    ticksOf(turns.length).map((turn) => mark("chart-tick", [turn - 1, 0], turn)),
    sea,
    doors.map(({ color }, nth) => mark("chart-door", [floor[nth] * turns.length, 0], picture(`doors/${color}-lit`))),
    mark("chart-cursor", (picked.moment && falls.get(picked.moment)?.[0]) ?? starts[picked.turn - 1]),
    luck(review.luckiest, icon("marks/sun")),
    luck(review.unluckiest, picture("marks/nightmare")),
  );
  const readout = h("span", { class: "chart-readout", "aria-hidden": true }, reading);
  return h(
    "section",
    { class: "chart", style: { "--turns": turns.length } },
    h("div", { class: "chart-head" }, h("h2", null, coach("review.chart")), readout),
    h("div", { class: "chart-plot" }, drawing, slider),
  );
}

/**
 * Each mistake's own drop, which the turn's luck might otherwise hide.
 * @param {Moment[]} mistakes
 * @returns {Map<Moment, Point[]>}
 */
function fallsOf(mistakes) {
  return new Map(
    mistakes.map((mistake) => {
      const { turn, line, verdict } = mistake;
      const sameTurn = mistakes.filter((other) => other.turn === turn);
      const width = 0.8 / sameTurn.length;
      const x = turn - 0.99 + width * sameTurn.filter((other) => other.line < line).length;
      /** @type {Point[]} */
      const fall = [
        [x, heightOf(verdict.better.chance)],
        [x + 0.8 * width, heightOf(verdict.played.chance)],
      ];
      return [mistake, fall];
    }),
  );
}

/**
 * Places from 0 to 1, moved apart until no two are nearer than the gap.
 * @param {number[]} places
 */
function spread(places, gap = DOOR_GAP) {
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
