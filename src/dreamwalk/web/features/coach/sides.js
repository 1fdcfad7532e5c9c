/** A decision as a card with its name and worth; and two of them, side by side. */

import { h } from "../../core/dom.js";
import { capital, say, sentences } from "../../core/words.js";
import { icon, picture } from "../../ui/art.js";
import { coach, figure, named, said } from "./wording.js";

/** @import {Side, Verdict} from "../../transport/types.js" */
/** @import {Measure} from "./wording.js" */

/**
 * @param {Side} side
 * @param {string} title
 * @param {boolean} isBest
 * @param {Measure} measure
 */
export function sideOf(side, title, isBest, measure) {
  const { decision } = side;
  return h(
    "div",
    { class: ["coach-side", isBest && "best", decision.phrases.length > 1 && "long"] },
    picture(`cards/${decision.picture ?? "back"}`, { class: "coach-card" }),
    h(
      "p",
      null,
      h("span", { class: "coach-side-title" }, title),
      h("span", { class: "coach-side-name" }, capital(named(decision))),
      h("b", null, figure(side, measure)),
    ),
  );
}

/**
 * @param {Pick<Verdict, "played" | "better" | "measure" | "plan">} verdict
 * @param {string} whose The played move's title.
 */
export function comparison({ played, better, measure, plan }, whose) {
  const why = [said(played.reason), sentences(said(better.reason), said(plan))];
  return [
    h(
      "div",
      { class: "coach-sides" },
      sideOf(played, whose, false, measure),
      sideOf(better, coach("review.better"), true, measure),
    ),
    why.some(Boolean) &&
      h(
        "ul",
        { class: "coach-why" },
        why.map((text, at) => text && h("li", { class: at ? "best" : null }, text)),
      ),
  ];
}

/** @param {string | null} principle */
export function principleLink(principle) {
  if (!principle) return null;
  const title = say(`strategy.${principle}.title`);
  return h("a", { class: "coach-principle", href: `/strategy#${principle}` }, icon("book"), title);
}

/**
 * The same in two lines, for the table.
 * @param {Verdict} verdict
 */
export function inBrief({ played, better, measure, plan }) {
  const text = coach("review.better-move", { move: named(better.decision), chance: figure(better, measure) });
  const instead = coach("review.instead", { move: named(played.decision), chance: figure(played, measure) });
  return { text, note: sentences(said(better.reason), said(plan), instead, said(played.reason)) };
}
