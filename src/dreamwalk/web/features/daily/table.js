/** At the table, a daily dream says what it is and what it did for the streak, and leads back to its day. */

import { today } from "../../core/days.js";
import { withOnward } from "../../table/questions/ending.js";
import { call } from "../../transport/index.js";
import { words } from "../progress/parts.js";

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  banner: () => words("daily.title"),
  settled({ question, controller }) {
    if (question?.final) controller.learn("calendar", call("show_calendar", { today: today() }));
  },
  ending(usual, { table: { about }, asides: { calendar } }) {
    const attempt = about.day === today() && calendar?.days[today()];
    const count = attempt?.moved && !attempt.is_late ? calendar.streak : 0;
    const streak = count ? [{ icon: "marks/moon", text: words("daily.streak-earned", { count }) }] : [];
    const ending = { ...usual, earned: [...streak, ...usual.earned] };
    // A friend who sent this dream waits for an answer.
    return about.challenge ? ending : withOnward(ending, "onward", words("daily.result"), `/daily?day=${about.day}`);
  },
});
