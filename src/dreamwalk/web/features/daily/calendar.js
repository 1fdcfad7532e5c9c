/** A month of daily dreams. */

import { daysAfter, daysOfMonth, nameDay, weekdayOf } from "../../core/days.js";
import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { iconButton } from "../../ui/controls.js";
import { words } from "../progress/parts.js";

/** @import {Attempt, Calendar} from "../../transport/types.js" */

const MARKS = { won: "marks/sun", lost: "marks/moon", running: "more" };

/** @param {Attempt} attempt */
function outcomeOf({ ending }) {
  return ending === null ? "running" : ending === "won" ? "won" : "lost";
}

/**
 * @param {Calendar} calendar
 * @param {{chosen: string, today: string, choose: (day: string) => void}} days
 */
export function month({ first, days: attempts }, { chosen, today, choose }) {
  const days = daysOfMonth(chosen);
  const monday = daysAfter(days[0], -weekdayOf(days[0]));

  /** @type {(name: string, shape: string, day: string) => import("../../core/dom.js").Child} */
  function turner(name, shape, day) {
    const isOpen = day >= first && day <= today;
    const attributes = { id: `month-${name}`, "aria-disabled": !isOpen };
    return iconButton(shape, words(`daily.${name}`), () => isOpen && choose(day), attributes);
  }

  /** @param {string} day */
  function cell(day) {
    const attempt = attempts[day];
    const outcome = attempt && outcomeOf(attempt);
    const label = [
      nameDay(day, { day: "numeric", month: "long" }),
      outcome ? words(`daily.key.${outcome}`) : words("daily.unplayed"),
      attempt?.is_late && words("daily.played-late"),
    ];
    return h(
      "button",
      {
        key: day,
        id: `day-${day}`,
        class: ["month-day", outcome, attempt?.is_late && "late"],
        style: { "grid-column": String(weekdayOf(day) + 1) },
        disabled: day > today,
        "aria-pressed": day === chosen,
        "aria-current": day === today ? "date" : null,
        "aria-label": label.filter(Boolean).join(", "),
        onclick: () => choose(day),
      },
      Number(day.slice(8)),
      outcome && icon(MARKS[outcome]),
    );
  }

  const weekdays = Array.from({ length: 7 }, (_, at) =>
    h("span", { class: "month-weekday", "aria-hidden": true }, nameDay(daysAfter(monday, at), { weekday: "short" })),
  );
  const key = Object.entries(MARKS).map(([outcome, mark]) =>
    h("li", { class: outcome }, icon(mark), words(`daily.key.${outcome}`)),
  );
  return h(
    "section",
    { class: "page-panel month" },
    h(
      "div",
      { class: "month-head" },
      turner("earlier", "back", daysAfter(days[0], -1)),
      h("h2", null, nameDay(chosen, { month: "long", year: "numeric" })),
      turner("later", "next", daysAfter(days[0], days.length)),
    ),
    h("div", { class: "month-days" }, weekdays, days.map(cell)),
    h("ul", { class: "month-key" }, key),
    h("p", { class: "row-about" }, words("daily.week")),
  );
}
