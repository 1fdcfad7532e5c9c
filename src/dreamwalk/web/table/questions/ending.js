/** The end screen: how it ended and why, and what to do next. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { sentences } from "../../core/words.js";
import { icon, picture } from "../../ui/art.js";
import { exportGame, shareDeal } from "../../ui/sharing.js";
import { startGame } from "../../ui/starting.js";
import { kindOf } from "../cards.js";
import { isNightmare } from "../entries.js";
import { extensions } from "../extensions.js";
import { doorShape } from "../parts/card.js";
import { describeDoors } from "../parts/doors.js";
import { offerRematch, parting } from "../two/parting.js";
import { hasPartner } from "../two/seats.js";
import { tell } from "../wording.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Action, Scene, Table} from "../types.js" */

/**
 * @typedef {object} Ending
 * @property {string} heading Empty for a game lost with all its Doors, where a module says what else was missing.
 * @property {string} why
 * @property {Child[]} content
 * @property {Action[]} links
 * @property {Action[]} actions
 */

/** @param {Table} table */
function headline({ ending, facts }) {
  if (ending === "won" || ending === "gave-up") return tell(`end.heading.${ending}`);
  const count = facts.doors.filter((slot) => !slot.lit).length;
  return count ? tell("end.heading.short", { count }) : "";
}

/** @param {Table} table */
function reason({ ending, view, seats }) {
  const ranOut = ending === "refill" || ending === "deal";
  const stranded = ranOut && view.limbo.filter((card) => kindOf(card) === "door").length;
  const cause = ending === "gave-up" && seats.length > 1 ? "given-up" : ending;
  return sentences(tell(`end.why.${cause}`), stranded && tell("end.why.limbo", { count: stranded }));
}

/**
 * How the game is counted, if not simply as it ended.
 * @param {Table} table
 */
function standing({ result, aided, counting, first_result: first }) {
  const counted = first?.ending === "won" ? "won" : "lost";
  const differs = counting === "settled" && (counted !== result || first?.aided !== aided.length > 0);
  return differs ? tell(`end.first-${counted}`) : aided.length > 0 && tell("end.aided");
}

/**
 * @param {Table} table
 * @param {number} [seed]
 */
function playAgain(table, seed) {
  const isWithdrawn = table.is_rematch && table.seats.some(({ kind }) => kind === "open");
  if (hasPartner(table) || isWithdrawn) return offerRematch(table, seed !== undefined);
  const names = table.seats.flatMap(({ kind, name }) => (kind === "you" && table.seats.length > 1 ? name : []));
  return startGame({ rules: table.view.rules, seed, mode: table.mode, names: names.some(Boolean) ? names : [] });
}

/** @type {(scene: Scene) => Ending} */
function usualEnding({ table, log }) {
  const { id, view, seed } = table;
  const nightmares = log.filter(isNightmare).length;
  const figures = Object.entries({ turns: view.extra.turn, deck: view.deck, nightmares }).map(([key, count]) =>
    h("li", null, h("b", { class: "serif" }, count), tell(`end.figures.${key}`, { count })),
  );
  /** @type {(key: string, icon: string | undefined, run: () => unknown) => Action} */
  const way = (key, icon, run) => ({ key, icon, label: tell(`end.${key}`), run });
  return {
    heading: headline(table),
    why: reason(table),
    content: [
      h("ul", { class: "ending-figures" }, figures),
      standing(table) && h("p", { class: "ending-aided" }, standing(table)),
    ],
    links: [
      way("replay", "steps", () => navigate(`/game/${id}/replay`)),
      ...(seed === null
        ? []
        : [way("same", "again", () => playAgain(table, seed)), way("share", "link", () => shareDeal(table))]),
      way("export", "export", () => exportGame(table)),
    ],
    actions: [
      way("home", undefined, () => navigate("/")),
      { ...way("again", undefined, () => playAgain(table)), kind: "gold" },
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
  const { table, controller } = scene;
  const { doors } = table.facts;
  const extended = extensions().reduce(
    (usual, extension) => extension.ending?.(usual, scene) ?? usual,
    usualEnding(scene),
  );
  const { heading: own, why, content, links, actions } = parting(extended, scene);
  const heading = own || tell("end.heading.doors-only");
  const link = (/** @type {Action} */ action) => {
    const attributes = { class: "ending-link answer", "data-key": action.key, onclick: () => controller.act(action) };
    return h("button", attributes, icon(action.icon ?? "next"), action.label);
  };
  const shapes = doors.map((slot) => doorShape({ ...slot, goal: null }));
  const walker = picture(table.result === "won" ? "table/walker-at-dawn" : "scenes/walker");
  const body = h(
    "div",
    { class: "ending" },
    h("div", { class: "ending-doors", role: "img", "aria-label": describeDoors(doors) }, shapes),
    h("p", { class: "ending-why" }, why),
    content,
    links.length > 0 && h("div", { class: "ending-links" }, links.map(link)),
  );
  return {
    final: true,
    title: tell(table.result === "won" ? "end.won" : "end.lost"),
    prompt: { text: heading, note: why },
    actions,
    panel: { mood: table.result ?? "", emblem: h("div", { class: "ending-walker" }, walker), heading, body },
  };
}
