/** The costliest mistakes: one lies open, and the others are rows to tap. */

import { h, set } from "../../core/dom.js";
import { capital } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { comparison, principleLink } from "../coach/sides.js";
import { coach, fall, named } from "../coach/wording.js";
import { openBoard } from "../study/opening.js";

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
 * @param {(mistake: Mistake) => void} onPick
 */
export function mistakeList(review, onPick) {
  const { mistakes, slips } = review;
  const all = [...mistakes, ...slips];
  const entries = all.map((mistake, rank) => entry(review, mistake, rank, () => onPick(mistake)));
  const rows = entries.map(({ element }) => element);
  /** @type {(key: string, folded: HTMLElement[]) => HTMLDetailsElement} */
  const fold = (key, folded) =>
    h(
      "details",
      { class: ["mistakes-more", key], hidden: !folded.length },
      h("summary", null, coach(`review.${key}`, { count: folded.length }), icon("down")),
      folded,
    );
  const folds = [fold("more", rows.slice(RANKED, mistakes.length)), fold("slips", rows.slice(mistakes.length))];
  const none = coach(slips.length ? "review.only-slips" : "review.clean");
  return {
    element: h(
      "section",
      { class: "mistakes" },
      h("h2", { class: "sr-only" }, coach("review.mistakes")),
      rows.slice(0, Math.min(RANKED, mistakes.length)),
      !mistakes.length && h("p", { class: "page-panel mistakes-none" }, icon("check"), none),
      folds,
    ),
    /** @param {Mistake} [chosen] */
    show(chosen) {
      for (const [rank, { open }] of entries.entries()) open(all[rank] === chosen);
      for (const each of folds) each.open ||= Boolean(chosen && each.contains(rows[all.indexOf(chosen)]));
    },
  };
}

/**
 * @param {Review} review
 * @param {Mistake} mistake
 * @param {number} rank
 * @param {() => void} onclick
 */
function entry(review, { turn, seat, position, verdict }, rank, onclick) {
  const { played } = verdict;
  const head = h(
    "button",
    { class: "mistake-head", onclick },
    h("span", { class: "review-rank" }, rank + 1),
    h("span", { class: "serif" }, coach("review.turn", { turn })),
    h("span", { class: "mistake-move" }, capital(named(played.decision))),
    h("b", null, fall(verdict)),
  );
  const body = h(
    "div",
    { class: "mistake-body" },
    comparison(verdict, whose(review, seat)),
    principleLink(verdict.principle),
    tableLinks(review, position),
  );
  const element = h("div", { class: "page-panel mistake" }, head, body);
  return {
    element,
    open(/** @type {boolean} */ isOpen) {
      element.classList.toggle("chosen", isOpen);
      set(head, { "aria-expanded": isOpen });
      body.hidden = !isOpen;
    },
  };
}

/**
 * @param {Review} review
 * @param {number} seat
 */
function whose({ you, names }, seat) {
  if (seat === you) return coach("review.played");
  return coach("review.played-by", { name: names[seat] || coach("review.player", { player: seat + 1 }) });
}
