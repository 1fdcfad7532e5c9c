/** The panel after a lesson's last move. */

import { h } from "../../core/dom.js";
import { goBack } from "../../core/router.js";
import { say } from "../../core/words.js";
import { stressed, unstressed } from "../../table/wording.js";
import { call } from "../../transport/index.js";
import { icon, picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { enterGame, lessonReturns, startGame, startLesson } from "../../ui/starting.js";

/** @import {Question, Table} from "../../table/types.js" */

/**
 * @param {Table} table
 * @param {import("../../transport/types.js").Lesson} lesson
 * @returns {Question}
 */
export function farewell({ id, rules, view }, lesson) {
  const { name } = lesson;
  const next = lesson.next ?? "";
  const words = (/** @type {string} */ part) => say(`lessons.${name}.${part}`);
  const realGame = () => startGame({ rules, mode: view.doors.length > 1 ? "computer" : "solo" }, { replace: true });
  const playOn = () => enterGame(call("continue_lesson", { game: id }), { replace: true });
  const nextLesson = () =>
    h(
      "button",
      {
        class: "ending-onward lesson-link answer",
        "data-key": "next",
        onclick: oneAtATime(() => startLesson(next, { replace: true })),
      },
      say("lessons.next-lesson", { title: say(`lessons.${next}.title`) }),
      icon("next"),
    );
  return {
    final: true,
    title: say("lessons.done"),
    prompt: { text: words("heading"), note: unstressed(words("end")) },
    actions: [
      { key: "play-on", label: say("lessons.play-on"), run: playOn },
      { key: "real-game", label: say("lessons.play"), kind: "gold", run: lessonReturns() ? () => goBack() : realGame },
    ],
    panel: {
      mood: "won",
      emblem: h("div", { class: "ending-walker" }, picture("table/walker-at-dawn")),
      heading: words("heading"),
      body: h(
        "div",
        { class: "ending" },
        h("p", { class: "ending-why lesson-summary" }, stressed(words("end"))),
        next
          ? nextLesson()
          : h("a", { class: "ending-onward lesson-link answer", href: "/lessons" }, say("lessons.all"), icon("next")),
      ),
    },
  };
}
