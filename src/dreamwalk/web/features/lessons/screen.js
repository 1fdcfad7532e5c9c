/** The one place to learn: the puzzles that are due, the guide, the rules, and the lessons. */

import { h } from "../../core/dom.js";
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

export const styles = ["features/lessons/lessons.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root) {
  const { lessons } = await call("list_lessons");
  const update = show(root, view, { lessons, due: 0 });
  update({ due: (await call("show_practice")).waiting });
}

/** @param {{lessons: LessonLine[], due: number}} state */
function view({ lessons, due }) {
  const suggested = lessons.find((lesson) => !lesson.finished);
  /** @type {(route: string, shape: string, about: string, isMarked?: boolean) => Child} */
  const way = (route, shape, about, isMarked) =>
    h(
      "a",
      { class: ["page-panel lesson-way", isMarked && "suggested"], href: `/${route}` },
      icon(shape),
      h("span", { class: "row-label" }, say(`lessons.ways.${route}`)),
      h("span", { class: "row-about" }, about),
    );
  return page(
    say("shell.home.learn"),
    h(
      "nav",
      { class: "lesson-ways" },
      way("rules", "book", say("lessons.ways.rules-about")),
      way(
        "practice",
        "hint",
        due ? say("lessons.ways.due", { count: due }) : say("lessons.ways.practice-about"),
        due > 0,
      ),
      way("strategy", "steps", say("lessons.ways.strategy-about")),
    ),
    h("p", { class: "quiet lesson-intro" }, say("lessons.intro")),
    h(
      "ul",
      { class: "lesson-list" },
      lessons.map((lesson) => h("li", null, lessonRow(lesson, lesson === suggested))),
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
