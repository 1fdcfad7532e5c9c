/** A decision as a card with its name and worth; and two of them, side by side. */

import { h } from "../../core/dom.js";
import { capital, say, sentences } from "../../core/words.js";
import { icon, picture } from "../../ui/art.js";
import { coach, named, percent, said } from "./wording.js";

/** @import {Side, Verdict} from "../../transport/types.js" */

/**
 * @param {Side} side
 * @param {string} title
 * @param {boolean} isBest
 */
export function sideOf(side, title, isBest) {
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
      h("b", null, percent(side.chance)),
    ),
  );
}

/**
 * @param {Pick<Verdict, "played" | "better" | "trade" | "plan">} verdict
 * @param {string} whose The played move's title.
 */
export function comparison({ played, better, trade, plan }, whose) {
  const why = [said(played.reason), sentences(said(trade), said(better.reason), said(plan))];
  return [
    h("div", { class: "coach-sides" }, sideOf(played, whose, false), sideOf(better, coach("review.better"), true)),
    why.some(Boolean) &&
      h(
        "ul",
        { class: "coach-why" },
        why.map((text, at) => text && h("li", { class: at ? "best" : null }, text)),
      ),
  ];
}

/**
 * @param {string | null} principle
 * @param {string} [label] Where its title would say again what stands above it.
 */
export function principleLink(principle, label) {
  if (!principle) return null;
  const title = label ?? say(`strategy.${principle}.title`);
  return h("a", { class: "coach-principle", href: `/strategy#${principle}` }, icon("book"), title);
}

/**
 * The same in two lines, for the table.
 * @param {Verdict} verdict
 */
export function inBrief({ played, better, trade, plan }) {
  const text = coach("review.better-move", { move: named(better.decision), chance: percent(better.chance) });
  const instead = coach("review.instead", { move: named(played.decision), chance: percent(played.chance) });
  return { text, note: sentences(said(trade ?? better.reason), said(plan), instead, said(played.reason)) };
}
