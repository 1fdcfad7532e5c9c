/** The lessons, each with how far the player has come. */

import { h } from "../../core/dom.js";
import { loadStyles } from "../../core/styles.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { GUIDES } from "../../modules/index.js";
import { call } from "../../transport/index.js";
import { emblem, fan, icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { page } from "../../ui/page.js";
import { startLesson } from "../../ui/starting.js";

/** @import {LessonLine} from "../../transport/types.js" */
/** @import {Child} from "../../core/dom.js" */

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root) {
  const [{ lessons }] = await Promise.all([call("list_lessons"), loadStyles("/static/features/lessons/lessons.css")]);
  show(root, view, { lessons });
}

/** @param {{lessons: LessonLine[]}} state */
function view({ lessons }) {
  const suggested = lessons.find((lesson) => !lesson.finished);
  const rules = h(
    "a",
    { class: "page-panel lesson-row", href: "/rules" },
    row(icon("book"), say("lessons.read"), say("lessons.rules-about")),
    icon("next"),
  );
  const rows = [...lessons.map((lesson) => lessonRow(lesson, lesson === suggested)), rules];
  return page(
    say("lessons.title"),
    h("p", { class: "quiet lesson-intro" }, say("lessons.intro")),
    h(
      "ul",
      { class: "lesson-list" },
      rows.map((one) => h("li", null, one)),
    ),
  );
}

/**
 * @param {LessonLine} lesson
 * @param {boolean} isSuggested
 */
function lessonRow({ name, steps, finished, progress }, isSuggested) {
  const state = progress ? "begun" : finished ? "finished" : "new";
  const standing = h("small", null, say(`lessons.state.${state}`, { ...progress, count: steps }));
  return h(
    "button",
    {
      class: ["page-panel lesson-row", isSuggested && "suggested", finished && "finished"],
      id: `lesson-${name}`,
      onclick: oneAtATime(() => startLesson(name)),
    },
    row(
      emblem(GUIDES[name]?.art() ?? [fan("red-sun", "red-moon")]),
      say(`lessons.${name}.title`),
      say(`lessons.${name}.about`),
      standing,
    ),
    icon(finished ? "check" : "next"),
  );
}

/** @type {(art: Child, title: string, about: string, standing?: Child) => Child} */
const row = (art, title, about, standing) => [
  h("span", { class: "lesson-art" }, art),
  h(
    "span",
    { class: "row-words" },
    h("span", { class: "row-label" }, title),
    h("span", { class: "row-about" }, about),
    standing,
  ),
];
