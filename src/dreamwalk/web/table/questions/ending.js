/** The end screen: what happened, what the game earned, and one thing to do next. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { icon, picture } from "../../ui/art.js";
import { startGame } from "../../ui/starting.js";
import { extensions } from "../extensions.js";
import { doorShape } from "../parts/card.js";
import { describeDoors } from "../parts/doors.js";
import { storyOf, tellEnd } from "../story.js";
import { offerRematch, parting } from "../two/parting.js";
import { hasPartner } from "../two/seats.js";
import { tell } from "../wording.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Action, Scene, Table} from "../types.js" */

/**
 * @typedef {object} Ending
 * @property {string} heading Empty for a game lost with all its Doors, where a module says what else was missing.
 * @property {string} why The game's story.
 * @property {{icon: string, text: string}[]} earned
 * @property {Child[]} content
 * @property {Action[]} actions The way out, and one next thing.
 */

/** @param {Table} table */
function headline(table) {
  const { ending, facts } = table;
  if (ending === "won" || ending === "gave-up") return tellEnd(table, `heading.${ending}`);
  const count = facts.doors.filter((slot) => !slot.lit).length;
  return count ? tellEnd(table, "heading.short", { count }) : "";
}

/**
 * How the game is counted, if not simply as it ended.
 * @param {Table} table
 */
function standing({ result, aided, counting, first_result: first }) {
  const counted = first?.ending === "won" ? "won" : "lost";
  const differs = counting === "settled" && (counted !== result || first?.aided !== aided.length > 0);
  return differs ? tell(`end.first-${counted}`) : counting !== "never" && aided.length > 0 && tell("end.aided");
}

/**
 * @param {Table} table
 * @param {number} [seed]
 */
export function playAgain(table, seed) {
  const isWithdrawn = table.is_rematch && table.seats.some(({ kind }) => kind === "open");
  if (hasPartner(table) || isWithdrawn) return offerRematch(table, seed !== undefined);
  const names = table.seats.flatMap(({ kind, name }) => (kind === "you" && table.seats.length > 1 ? name : []));
  return startGame({ rules: table.view.rules, seed, mode: table.mode, names: names.some(Boolean) ? names : [] });
}

/** @type {(scene: Scene) => Ending} */
function usualEnding({ table, log }) {
  return {
    heading: headline(table),
    why: storyOf(table, log),
    earned: [],
    content: [standing(table) && h("p", { class: "ending-aided" }, standing(table))],
    actions: [
      { key: "home", label: tell("end.home"), run: () => navigate("/") },
      { key: "again", label: tell("end.again"), kind: "gold", run: () => playAgain(table) },
    ],
  };
}

/**
 * An ending whose gold button leads to another screen.
 * @type {(usual: Ending, key: string, label: string, href: string) => Ending}
 */
export function withOnward(usual, key, label, href) {
  return { ...usual, actions: [usual.actions[0], { key, label, kind: "gold", run: () => navigate(href) }] };
}

/** @type {import("../types.js").Asking} */
export function askEnding(scene) {
  const { table } = scene;
  const { doors } = table.facts;
  const extended = extensions().reduce(
    (usual, extension) => extension.ending?.(usual, scene) ?? usual,
    usualEnding(scene),
  );
  const { heading: own, why, earned, content, actions } = parting(extended, scene);
  const heading = own || tell("end.heading.doors-only");
  const shapes = doors.map((slot) => doorShape({ ...slot, goal: null }));
  const wall = h("div", { class: "ending-doors", style: { "--count": doors.length } }, shapes);
  const walker = picture(table.result === "won" ? "table/walker-at-dawn" : "scenes/walker");
  const prizes = earned.map((prize) => h("li", null, icon(prize.icon), prize.text));
  const body = h(
    "div",
    { class: "ending" },
    h("p", { class: "ending-why" }, why),
    h("p", { class: "sr-only" }, describeDoors(doors)),
    prizes.length > 0 && h("ul", { class: "ending-earned" }, prizes),
    content,
  );
  return {
    final: true,
    title: tell(table.result === "won" ? "end.won" : "end.lost"),
    prompt: { text: heading, note: why },
    actions,
    panel: { mood: table.result ?? "", emblem: [h("div", { class: "ending-walker" }, walker), wall], heading, body },
  };
}
