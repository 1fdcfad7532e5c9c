/** Using a Denizen: from its card in a turn, and as an option at a Door, a search or a Nightmare. */

import { sentences, term } from "../../core/words.js";
import { slotsOf } from "../../table/board.js";
import { legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { preview, warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";

/** @import {Move, Scene} from "../../table/types.js" */

/**
 * What the power would do now.
 * @param {Move} move
 * @param {Scene} scene
 */
export function powerOf(move, scene) {
  const { card = "", hammers, only, wins, door } = move;
  if (!only)
    return sentences(hammers ? tell("use.hammers", { count: hammers }) : term(card, "about"), warnings(move, scene));
  const outcome = wins ? tell("door.outcome.wins") : door && tell(`fetch.${door.outcome}`);
  const result = only.verb === "play" ? door && preview({ ...move, ...only }, scene) : outcome;
  return sentences(tell(`use.only.${only.verb}`, only), result, warnings(move, scene));
}

/**
 * @param {Move} move
 * @param {Scene} scene
 */
function slotsTaken({ only }, scene) {
  return only ? slotsOf(scene.board, { card: only.card, source: only.source || undefined }) : [];
}

/**
 * @param {Move} move
 * @param {Scene} scene
 */
export function useOffer(move, scene) {
  const slots = slotsTaken(move, scene);
  return { label: tell("use.short"), text: tell("use.ask", move), note: powerOf(move, scene), slots };
}

/**
 * @param {Scene} scene
 * @returns {import("../../table/questions/options.js").Option[]}
 */
export function useOptions(scene) {
  return legalMoves(scene.table, "use").map((move) => ({
    title: nameOf(move.card ?? ""),
    art: cardFace(move.card ?? ""),
    ways: [
      {
        moves: [move.text],
        label: tell("use.button", move),
        note: powerOf(move, scene),
        slots: slotsTaken(move, scene),
      },
    ],
  }));
}
