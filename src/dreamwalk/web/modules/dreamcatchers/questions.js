/** The three ways to empty a Catcher: freeing after a search, a Failsafe, and reclaiming a Door. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { legalMove, legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { askOptions } from "../../table/questions/options.js";
import { doorNote, warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { icon, picture } from "../../ui/art.js";
import { describePile, facesOf } from "./piles.js";

/** @import {Move, Scene, Table} from "../../table/types.js" */

/**
 * The pile that a move names.
 * @param {Move} move
 * @param {Table} table
 */
function pileOf({ numbers: [number] = [0] }, { view }) {
  return { number, cards: view.catchers?.[number - 1] ?? [] };
}

/** @type {import("../../table/types.js").Asking} */
export function askFree(scene) {
  const { table } = scene;
  const option = (/** @type {Move} */ move) => {
    const { number, cards } = pileOf(move, table);
    const label = tell("free.button", { number });
    const note = sentences(describePile(cards), warnings(move, scene));
    return { title: tell("free.title", { number }), art: facesOf(cards), ways: [{ moves: [move.text], label, note }] };
  };
  const label = tell("free.pass");
  const note = warnings(legalMove(table, "pass"), scene) || tell("free.pass-note");
  return askOptions(scene, {
    title: nameOf("catchers"),
    look: { emblem: picture("table/catcher-holding", { class: "emblem-catcher" }), heading: tell("free.heading") },
    options: legalMoves(table, "free").map(option),
    last: [{ title: label, art: icon("marks/catcher"), ways: [{ moves: ["pass"], label, note }] }],
  });
}

/**
 * @param {Move} move
 * @param {Scene} scene
 */
export function failsafeOffer(move, scene) {
  const { number, cards } = pileOf(move, scene.table);
  const note = warnings(move, scene) || describePile(cards);
  return { label: tell("failsafe.button"), text: tell("failsafe.ask", { number }), note };
}

/**
 * @param {Scene} scene
 * @returns {import("../../table/questions/options.js").Option}
 */
export function reclaimOption(scene) {
  const { table } = scene;
  const moves = legalMoves(table, "reclaim");
  const ways = moves.map((move) => {
    const { number, cards } = pileOf(move, table);
    const where = tell(cards.length > 1 ? "reclaim.from" : "reclaim.empties", { number });
    return {
      moves: [move.text],
      label: tell(
        moves.some((other) => other !== move && other.card === move.card) ? "reclaim.button-of" : "reclaim.button",
        { ...move, number },
      ),
      note: sentences(where, doorNote(move, scene)),
      art: [cardFace(move.card ?? ""), h("span", { class: "catcher-number" }, number)],
    };
  });
  return { title: tell("reclaim.title"), note: tell("reclaim.note"), art: icon("marks/catcher"), ways };
}
