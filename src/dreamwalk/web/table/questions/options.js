/** The control for picking an option: rows that each state their cost, and a gold button that names the move. */

import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { isAt, slotsOf } from "../board.js";
import { allAnswers, movePart } from "../extensions.js";
import { agree, answer, legalMoves } from "../moves.js";
import { cardFace } from "../parts/card.js";
import { choice, labelOf } from "../parts/choices.js";
import { stressed, tell, unstressed } from "../wording.js";
import { moveLabel, moveNote } from "./previews.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Look, Question, Scene} from "../types.js" */

/**
 * @typedef {object} Way One way to take an option, such as which Key to lose.
 * @property {string[]} moves
 * @property {string} label For the gold button.
 * @property {string} note What it costs now.
 * @property {Child} [art] Tells it from the other ways.
 * @property {number[]} [slots] The hand cards that it takes.
 *
 * @typedef {object} Option
 * @property {string} title
 * @property {Child} art
 * @property {Way[]} ways
 * @property {string} [note] It stands for several ways.
 * @property {boolean} [advised] It comes first, and is chosen from the start.
 */

/** @param {Way} way */
const idOf = ({ moves }) => moves.join(", ");

/**
 * @param {Scene} scene
 * @param {object} choice
 * @param {string} choice.title
 * @param {Look} choice.look
 * @param {Option[]} choice.options Those with no way are left out, and the extensions' own follow.
 * @param {Option[]} [choice.last] These follow the extensions'.
 * @param {string} [choice.usual] The move that is chosen from the start.
 * @returns {Question}
 */
export function askOptions(scene, { title, look, options: own, last = [], usual }) {
  const { board, table, selection, controller } = scene;
  const known = [...own, ...allAnswers((extension) => extension.options?.[table.view.step]?.(scene)), ...last];
  const options = [...known, ...otherOptions(scene, known)]
    .filter((option) => option.ways.length)
    .sort((one, other) => Number(Boolean(other.advised)) - Number(Boolean(one.advised)));
  const ways = options.flatMap((option) => option.ways);
  const wanted = selection.chosen ?? (options[0]?.advised ? idOf(ways[0]) : usual);
  const chosen = ways.find((way) => idOf(way) === wanted);
  return {
    title,
    prompt: chosen ? { text: `${chosen.label}.`, note: unstressed(chosen.note) } : { text: look.heading },
    actions: [answer(chosen?.label ?? tell("pick.more", { count: 1 }), chosen?.moves ?? null, tell("pick.first"))],
    panel: {
      ...look,
      body: h(
        "div",
        { class: "options" },
        options.map((option) => row(scene, option, chosen)),
      ),
    },
    lifted: chosen?.slots ?? [],
    tapHand(at) {
      const tapped = { card: board.hand[at] ?? undefined, source: board.sources[at] };
      const way = ways.find(({ slots }) => slots?.length === 1 && isAt(board, slots[0], tapped));
      if (way) controller.select({ chosen: idOf(way) });
    },
    selectionFor(moves) {
      const way = ways.find((one) => agree(one.moves, moves));
      return way && { chosen: idOf(way) };
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Option} option
 * @param {Way} [chosen]
 */
function row(scene, { title, art, ways, note }, chosen) {
  const at = chosen ? ways.indexOf(chosen) : -1;
  const choose = (/** @type {Way} */ way) => scene.controller.select({ chosen: idOf(way) });
  const gestures = ways.map(({ moves }) => moves);
  // The row shows the figure of its best way, so a first tap must take that one.
  const shares = gestures.map((moves) => labelOf(scene, [moves])?.share ?? 0);
  const next = at < 0 ? shares.indexOf(Math.max(...shares)) : (at + 1) % ways.length;
  // Its number or the space bar goes on to the next way, where a second tap would be a slip.
  const onclick = (/** @type {MouseEvent} */ { detail }) => (detail > 0 && at >= 0) || choose(ways[next]);
  const cost = ways[at]?.note ?? (ways.length > 1 ? note : undefined) ?? ways[0].note;
  const main = choice(
    scene,
    at < 0 ? gestures : [gestures[at]],
    {
      class: "option-main",
      "data-offers": gestures.map(([first]) => first).join(", "),
      "aria-pressed": at >= 0,
      onclick,
    },
    h("span", { class: "option-art" }, art),
    h(
      "span",
      { class: "option-words" },
      h("span", { class: "option-title" }, title),
      h("span", { class: "option-note" }, stressed(cost)),
    ),
  );
  const variant = (/** @type {Way} */ way) => {
    const attributes = { "aria-label": way.label, "aria-pressed": way === chosen, "data-way": idOf(way) };
    return choice(scene, [way.moves], { ...attributes, onclick: () => choose(way) }, way.art);
  };
  const variants = at >= 0 && ways.length > 1 && h("div", { class: "option-ways" }, ways.map(variant));
  return h("div", { class: "option", "data-chosen": at >= 0 }, main, variants);
}

/**
 * A row for each move that neither these options nor an extension's own part leads to.
 * @param {Scene} scene
 * @param {Option[]} options
 * @returns {Option[]}
 */
function otherOptions(scene, options) {
  const offered = options.flatMap(({ ways }) => ways.map(({ moves }) => moves[0]));
  const others = legalMoves(scene.table).filter(
    (move) => !offered.includes(move.text) && !movePart(move, scene, "hasControl"),
  );
  return others.map((move) => ({
    title: moveLabel(move),
    art: move.card ? cardFace(move.card) : icon(move.verb === "pass" ? "close" : "next"),
    ways: [
      { moves: [move.text], label: moveLabel(move), note: moveNote(move, scene), slots: slotsOf(scene.board, move) },
    ],
  }));
}
