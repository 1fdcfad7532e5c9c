/** The daily dream: one night's game or its result, the streak, and the calendar. */

import { isDay, nameDay, today, weekdayOf } from "../../core/days.js";
import { h } from "../../core/dom.js";
import { keepInAddress, remount } from "../../core/router.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { copyable } from "../../ui/copying.js";
import { depthMoons } from "../../ui/depth.js";
import { EXPANSIONS, levelOf, listRules, nameRules } from "../../ui/expansions.js";
import { page } from "../../ui/page.js";
import { enterGame, startLesson } from "../../ui/starting.js";
import { figureRow, panel, words } from "../progress/parts.js";
import { month } from "./calendar.js";

/** @import {Attempt, Calendar} from "../../transport/types.js" */

const MIDNIGHT_CHECK_MS = 30000;

export const styles = ["features/daily/daily.css", "features/progress/progress.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal }) {
  const now = today();
  const [calendar, { lessons }] = await Promise.all([call("show_calendar", { today: now }), call("list_lessons")]);
  const untaken = lessons.flatMap(({ name, finished }) => (finished ? [] : name));
  const asked = query.get("day") ?? "";
  const chosen = isDay(asked) && asked >= calendar.first && asked <= now ? asked : now;
  show(root, view, { calendar, untaken, chosen, now });
  const watch = setInterval(
    () => (signal.aborted ? clearInterval(watch) : today() !== now && remount()),
    MIDNIGHT_CHECK_MS,
  );
}

/** @type {import("../../core/view.js").View<{calendar: Calendar, untaken: string[], chosen: string, now: string}>} */
function view({ calendar, untaken, chosen, now }, update) {
  /** @param {string} day */
  function choose(day) {
    keepInAddress("day", day === now ? "" : day);
    update({ chosen: day });
  }
  const parts = [night(calendar, chosen, untaken), streaks(calendar), month(calendar, { chosen, today: now, choose })];
  return page(words("daily.title"), h("div", { class: "daily" }, parts));
}

/** @param {Calendar} calendar */
function streaks({ days, streak, best }) {
  const wins = Object.values(days).filter((attempt) => attempt.ending === "won").length;
  return figureRow([
    [streak, words("daily.streak", { count: streak })],
    [best, words("daily.best")],
    [wins, words("daily.wins", { count: wins })],
  ]);
}

/**
 * @param {Calendar} calendar
 * @param {string} day
 * @param {string[]} untaken Lessons.
 */
function night({ days, week, words_met }, day, untaken) {
  const [attempt, measured, isTonight] = [days[day], week[weekdayOf(day)], day === today()];
  const play = oneAtATime(() => enterGame(call("start_daily", { day, today: today() })));
  const isNew = (/** @type {(typeof EXPANSIONS)[number]} */ one) =>
    levelOf(one, measured.rules.split(" ")) && !levelOf(one, words_met) && untaken.includes(one.name);
  const isNewcomer = !words_met.length && untaken.includes("base");
  const lesson = !attempt && (isNewcomer ? "base" : EXPANSIONS.find(isNew)?.name);
  const invitation = () => [
    depthMoons(measured),
    h("p", { class: "row-about" }, words(attempt ? "daily.running" : isTonight ? "daily.same" : "daily.late")),
    lesson &&
      button(
        words("daily.lesson", { title: say(isNewcomer ? "lessons.base.title" : `shell.new.${lesson}`) }),
        oneAtATime(() => startLesson(lesson, { returns: true })),
        { kind: "gold", id: "lesson" },
      ),
    button(attempt ? say("shell.home.continue") : words("daily.play"), play, {
      kind: lesson ? undefined : "gold",
      id: "play",
    }),
  ];
  return panel(
    "daily-night",
    nameDay(day, { weekday: "long", day: "numeric", month: "long" }),
    h("p", { class: "progress-kicker" }, words(isTonight ? "daily.tonight" : "daily.past")),
    listRules(measured.rules),
    attempt?.ending ? result(day, measured, attempt, play) : invitation(),
  );
}

/**
 * Doors are counted and not named, since their colors and order would tell something of the deal.
 * @param {string} day
 * @param {Calendar["week"][number]} night
 * @param {Attempt} attempt
 */
function resultText(day, { rules, doors: needed }, { ending, turns, doors: found, aided, is_late }) {
  const doors = found ?? 0;
  const isWon = ending === "won";
  const loss = words(doors < needed ? "daily.lost" : "daily.lost-with-all", { doors, of: needed });
  const outcome = isWon ? words("daily.won", { count: turns }) : loss;
  const notes = [nameRules(rules), aided && say("shell.games.aided"), is_late && words("daily.played-late")];
  // Every Door may be found in a game that is lost, and then a full row must not look like a win.
  const lights = "●".repeat(doors) + "○".repeat(needed - doors) + (isWon || doors < needed ? "" : " ✕");
  return [words("daily.share-title", { day }), notes.filter(Boolean).join(" · "), lights, outcome].join("\n");
}

/**
 * @param {string} day
 * @param {Calendar["week"][number]} night
 * @param {Attempt} attempt
 * @param {() => unknown} playAgain
 */
function result(day, night, attempt, playAgain) {
  const text = resultText(day, night, attempt);
  const field = { class: "field", readonly: true, rows: 4, "aria-label": words("daily.result"), value: text };
  return [
    copyable(text, words("daily.copy"), ({ ref, copy, outcome }) => [h("textarea", { ...field, ref }), copy, outcome]),
    h(
      "div",
      { class: "button-row" },
      attempt.id && h("a", { class: "button", href: `/game/${attempt.id}` }, words("daily.see")),
      button(words("daily.again"), playAgain, { id: "play" }),
    ),
    h("p", { class: "row-about" }, words("daily.again-about")),
  ];
}
