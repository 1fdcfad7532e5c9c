/** A player's level and leaks. */

import { h } from "../../core/dom.js";
import { canSay, language, percentOf } from "../../core/words.js";
import { principleLink } from "./sides.js";
import { coach, signed, tenths } from "./wording.js";

/** @import {Form, Habit} from "../../transport/types.js" */

/** @type {(topic: string, name: string) => string} An import may bring a name that this release lacks. */
const nameOf = (topic, name) => coach(`${topic}.${canSay(`coach.${topic}.${name}`) ? name : "other"}`);

/** @param {Habit} habit */
export function habitLine({ name, times, cost }) {
  const points = coach("form.points", { count: Math.max(1, Math.round(100 * cost)) });
  return [h("b", null, nameOf("habit", name)), `: ${coach("form.times", { count: times })}, ${points}.`];
}

/** @param {Form} form */
export function levelLines({ level: { share, low, high, games }, is_rough, halves }) {
  const [before, after] = halves.map(percentOf);
  return [
    h("p", { class: "row-about" }, coach("form.about")),
    h(
      "p",
      { class: "form-level" },
      h("b", { class: "serif" }, percentOf(share)),
      coach("form.interval", { low: percentOf(low), high: percentOf(high), count: games }),
    ),
    h("p", { class: "row-about" }, is_rough ? coach("form.rough") : coach("form.trend", { before, after })),
  ];
}

/** @param {Form} form */
export function leakBars({ leaks }) {
  const most = Math.max(...leaks.map(({ cost }) => cost), 0.01);
  return leaks.map(({ kind, cost }) => ({
    name: nameOf("kind", kind),
    figure: tenths(100 * cost),
    share: cost / most,
  }));
}

/** @param {Form} form */
export function habitList({ habits }) {
  if (!habits.length) return h("p", null, coach("form.no-habit"));
  return h("ol", { class: "form-habits" }, habits.map(habitEntry));
}

/** @param {Habit} habit */
function habitEntry(habit) {
  const { theme, principle, examples } = habit;
  const links = examples.map(({ game, line, ended, cost }) => {
    const day = new Date(1000 * ended).toLocaleDateString(language(), { day: "numeric", month: "short" });
    const text = coach("form.example", { day, points: signed(-Math.max(1, Math.round(100 * cost))) });
    return h("a", { href: `/game/${game}/review?line=${line}` }, text);
  });
  return h(
    "li",
    null,
    h("p", null, habitLine(habit)),
    links.length > 0 && h("p", { class: "form-examples" }, coach("form.examples"), links),
    h(
      "p",
      { class: "form-onward" },
      principleLink(principle),
      theme && h("a", { class: "button", href: `/practice?theme=${theme}` }, coach("form.drill")),
    ),
  );
}
