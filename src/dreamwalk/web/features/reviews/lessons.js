/** What a game teaches: the player's best decision, and each way of going wrong with the turns that show it. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { positionOf, tryAgain } from "../coach/api.js";
import { comparison, principleLink, sideOf } from "../coach/sides.js";
import { advice, against, coach, said } from "../coach/wording.js";
import { openBoard } from "../study/opening.js";

/** @import {Takeaway, Moment, Review} from "../../transport/types.js" */
/** @typedef {{chosen: Map<Takeaway, Moment>, choose: (lesson: Takeaway, moment: Moment) => void}} Choosing */

/**
 * @param {Review} review
 * @param {number} line
 */
export function tableLinks(review, line) {
  const position = positionOf(review, line);
  const href = `/game/${review.id}/replay?at=${position}&review`;
  const onclick = oneAtATime(() => openBoard(review.id, position));
  return h(
    "div",
    { class: "review-links" },
    h("a", { class: "review-link", href }, coach("review.see"), icon("next")),
    h("button", { class: "review-link", "data-key": "study", onclick }, coach("review.study"), icon("next")),
  );
}

/** @param {Moment} moment Its verdict is on the move that the player avoided. */
export function finestDecision({ turn, verdict: { better, played, trade } }) {
  const why = sentences(said(trade), said(better.reason), against(played));
  return h(
    "section",
    { class: "page-panel review-panel finest" },
    h("h2", null, icon("check"), coach("review.finest")),
    sideOf(better, coach("review.turn", { turn }), true),
    h("p", { class: "finest-why" }, why),
  );
}

/**
 * @param {Review} review
 * @param {Choosing} choosing
 * @param {Takeaway} [linked] The one that the address names.
 */
export function mainLesson(review, choosing, linked) {
  const { lesson, accuracy } = review.account;
  if (!lesson) return accuracy !== null && h("p", { class: "page-panel review-panel" }, coach("review.clean"));
  return h(
    "section",
    { class: "page-panel review-panel lesson main", id: lesson === linked ? "example" : undefined },
    h("h2", null, icon("hint"), coach("review.lesson")),
    h("h3", null, advice(lesson.habit)),
    example(review, lesson, choosing),
  );
}

/**
 * @param {Review} review
 * @param {Choosing} choosing
 * @param {Takeaway} [linked] The one that the address names, which lies open.
 */
export function otherLessons(review, choosing, linked) {
  const { others } = review.account;
  const entries = others.map((lesson) =>
    h(
      "details",
      { class: "lesson", ...(lesson === linked && { id: "example", open: true }) },
      h(
        "summary",
        null,
        h("span", null, advice(lesson.habit)),
        lesson.moments.length > 1 && h("b", null, `×${lesson.moments.length}`),
        icon("down"),
      ),
      h("div", { class: "lesson-body" }, example(review, lesson, choosing)),
    ),
  );
  const isOpen = others.some((lesson) => lesson === linked);
  return others.length > 0 && fold("others", coach("review.others"), entries, isOpen);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {import("../../core/dom.js").Child} content
 */
export function fold(name, title, content, isOpen = false) {
  return h(
    "details",
    { class: ["page-panel review-fold", name], open: isOpen || undefined },
    h("summary", null, h("h2", null, title), icon("down")),
    content,
  );
}

/**
 * @param {Review} review
 * @param {Takeaway} lesson
 * @param {Choosing} choosing
 */
function example(review, lesson, { chosen, choose }) {
  const moment = chosen.get(lesson) ?? lesson.moments[0];
  const turns = lesson.moments
    .toSorted((one, other) => one.line - other.line)
    .map((one) => {
      const naming = { "aria-label": coach("review.turn", { turn: one.turn }), "aria-pressed": one === moment };
      return h("button", { ...naming, onclick: () => choose(lesson, one) }, one.turn);
    });
  const again = oneAtATime(() => tryAgain(review, moment.line));
  const isMain = lesson === review.account.lesson;
  return [
    turns.length > 1
      ? h("div", { class: "lesson-turns" }, coach("review.pick-turn"), turns)
      : h("div", { class: "lesson-turns" }, coach("review.turn", { turn: moment.turn })),
    comparison(moment.verdict, whose(review, moment.seat)),
    principleLink(moment.verdict.principle),
    // In a second try the computer takes a partner's seat, and would make that move at once.
    (review.you ?? moment.seat) === moment.seat &&
      button(coach("review.try"), again, { icon: "again", ...(isMain && { kind: "gold", id: "again" }) }),
    tableLinks(review, moment.line),
  ];
}

/**
 * @param {Review} review
 * @param {number} seat
 */
function whose({ you, names }, seat) {
  if (seat === you) return coach("review.played");
  return coach("review.played-by", { name: names[seat] || coach("review.player", { player: seat + 1 }) });
}
