/** How well a player plays: the accuracy with its trend, the level, and what to work on. */

import { h } from "../../core/dom.js";
import { percentOf } from "../../core/words.js";
import { principleLink } from "../coach/sides.js";
import { advice, coach } from "../coach/wording.js";
import { panel, words } from "../progress/parts.js";
import { axis, trend } from "./charts.js";

/** @import {Habit, Statistics} from "../../transport/types.js" */

/** In accuracy. Two means of ten games by one unchanging player usually differ by less. */
const REAL_CHANGE = 6;

/** @type {(key: string, values?: Record<string, unknown>) => string} */
const own = (key, values) => words(`statistics.accuracy.${key}`, values);

/** @param {Statistics} statistics */
export function accuracyPanel(statistics) {
  const { accuracy: stretches, is_reviewing } = statistics;
  const last = stretches.at(-1);
  if (!last && !is_reviewing && !statistics.level) return null;
  return panel(
    "statistics-accuracy",
    coach("review.accuracy"),
    h("p", { class: "row-about" }, coach("review.accuracy-about")),
    last &&
      h(
        "p",
        { class: "form-figure" },
        h("b", { class: "serif" }, percentOf(last.smooth / 100)),
        own("lately", { count: last.over }),
      ),
    stretches.length > 1 && course(stretches),
    is_reviewing && h("p", { class: "row-about" }, own("waiting")),
    // Games that wait for their review would be asked for again.
    (statistics.level || !is_reviewing) && [h("h3", null, coach("form.title")), levelLines(statistics)],
  );
}

/** @param {Statistics["accuracy"]} stretches Two or more. */
function course(stretches) {
  const last = stretches[stretches.length - 1];
  // Only two full means with no game in common are a fair comparison.
  const start = stretches.find(({ game, over }) => over === last.over && game <= last.game - last.over);
  const [first, now] = [start ?? last, last].map(({ smooth }) => Math.round(smooth));
  const points = stretches.map(({ mean, smooth }) => ({ dot: mean, line: smooth }));
  return [
    Math.abs(now - first) >= REAL_CHANGE &&
      h("p", { class: "statistics-verdict" }, own(now > first ? "better" : "worse", { first })),
    trend(points, `${coach("review.accuracy")}: ${stretches.map(({ mean }) => Math.round(mean)).join(", ")}`),
    axis(own("game", { number: stretches[0].game }), own("game", { number: last.game })),
    h(
      "p",
      { class: "chart-key", "aria-hidden": true },
      h("span", { class: "dot" }, own("each")),
      h("span", { class: "line" }, own("average")),
    ),
  ];
}

/** @param {Statistics} statistics */
function levelLines({ level, games_to_level }) {
  if (!level) return h("p", { class: "form-level quiet" }, coach("form.to-go", { count: games_to_level }));
  const [share, low, high] = [level.share, level.low, level.high].map((one) => Math.round(100 * one));
  const interval = h("span", { class: "quiet" }, coach("form.interval", { low, high, count: level.games }));
  return h("p", { class: "form-level" }, coach("form.level", { share }), " ", low < high && interval);
}

/** @param {Statistics} statistics */
export function habitsPanel({ habits: { games, worst } }) {
  if (!games) return null;
  return panel(
    "statistics-habits",
    coach("form.habits"),
    h("p", { class: "row-about" }, coach("form.habits-from", { count: games })),
    worst.length ? h("ol", { class: "form-habits" }, worst.map(habitEntry)) : h("p", null, coach("form.no-habit")),
  );
}

/** @param {Habit} habit */
function habitEntry({ name, games_for_a_win, theme, principle, example }) {
  return h(
    "li",
    null,
    h("h3", null, advice(name)),
    games_for_a_win && h("p", { class: "quiet" }, coach("form.cost", { count: games_for_a_win })),
    principleLink(principle, coach("form.why")),
    h(
      "p",
      { class: "form-onward" },
      example && h("a", { href: `/game/${example.game}/review?line=${example.line}#example` }, coach("form.example")),
      theme && h("a", { class: "button", href: `/practice?theme=${theme}` }, coach("form.drill")),
    ),
  );
}
