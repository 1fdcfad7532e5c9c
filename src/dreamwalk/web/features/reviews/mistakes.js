/** The costliest mistakes: one lies open, and the others are rows to tap. */

import { h } from "../../core/dom.js";
import { capital } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { comparison, principleLink } from "../coach/sides.js";
import { coach, fall, named } from "../coach/wording.js";
import { openBoard } from "../study/opening.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Mistake, Review} from "../../transport/types.js" */

export const RANKED = 3;

/**
 * @param {Review} review
 * @param {number} position
 */
export function tableLinks({ id }, position) {
  const href = `/game/${id}/replay?at=${position}&review`;
  const onclick = oneAtATime(() => openBoard(id, position));
  return h(
    "div",
    { class: "review-links" },
    h("button", { class: "review-link", "data-key": "study", onclick }, coach("review.study"), icon("next")),
    h("a", { class: "review-link", href }, coach("review.see"), icon("next")),
  );
}

/**
 * @param {Review} review
 * @param {{mistake?: Mistake, more: boolean, slips: boolean}} open The mistake, and each of the two folds.
 * @param {(mistake: Mistake) => void} onPick
 * @param {(changes: {more?: boolean, slips?: boolean}) => void} onFold
 */
export function mistakeList(review, open, onPick, onFold) {
  const { mistakes, slips } = review;
  const rows = [...mistakes, ...slips].map((one, rank) =>
    entry(review, one, rank, one === open.mistake, () => onPick(one)),
  );
  /** @type {(key: "more" | "slips", folded: Child[]) => Child} */
  const fold = (key, folded) =>
    h(
      "details",
      {
        class: ["mistakes-more", key],
        hidden: !folded.length,
        open: open[key],
        ontoggle: (event) => onFold({ [key]: event.target.open }),
      },
      h("summary", null, coach(`review.${key}`, { count: folded.length }), icon("down")),
      folded,
    );
  const none = coach(slips.length ? "review.only-slips" : "review.clean");
  return h(
    "section",
    { class: "mistakes" },
    h("h2", { class: "sr-only" }, coach("review.mistakes")),
    rows.slice(0, Math.min(RANKED, mistakes.length)),
    !mistakes.length && h("p", { class: "page-panel mistakes-none" }, icon("check"), none),
    fold("more", rows.slice(RANKED, mistakes.length)),
    fold("slips", rows.slice(mistakes.length)),
  );
}

/** @type {(review: Review, mistake: Mistake, rank: number, isOpen: boolean, onclick: () => void) => Child} */
function entry(review, { turn, seat, position, verdict }, rank, isOpen, onclick) {
  const head = h(
    "button",
    { class: "mistake-head", "aria-expanded": isOpen, onclick },
    h("span", { class: "review-rank" }, rank + 1),
    h("span", { class: "serif" }, coach("review.turn", { turn })),
    h("span", { class: "mistake-move" }, capital(named(verdict.played.decision))),
    h("b", null, fall(verdict)),
  );
  const body = h(
    "div",
    { class: "mistake-body", hidden: !isOpen },
    comparison(verdict, whose(review, seat)),
    principleLink(verdict.principle),
    tableLinks(review, position),
  );
  return h("div", { class: ["page-panel mistake", isOpen && "chosen"] }, head, body);
}

/**
 * @param {Review} review
 * @param {number} seat
 */
function whose({ you, names }, seat) {
  if (seat === you) return coach("review.played");
  return coach("review.played-by", { name: names[seat] || coach("review.player", { player: seat + 1 }) });
}
