/** Spells as answers to the base game's questions. */

import { sentences } from "../../core/words.js";
import { slotsOf } from "../../table/board.js";
import { legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { icon } from "../../ui/art.js";

/** @typedef {(scene: import("../../table/types.js").Scene) => import("../../table/questions/options.js").Option[]} Options */

/** @type {Options} */
export function punish({ table: { facts, view } }) {
  const ways = facts.spells.flatMap(({ name, move, cost }) => {
    if (name !== "punishment" || !move) return [];
    const note = tell("nightmare.spell-note", { cost, count: view.discard.length });
    return { moves: [move, "pay auto"], label: tell("spells.cast", { name }), note };
  });
  return [{ title: nameOf("punishment"), art: icon("marks/spell-punishment"), ways }];
}

/** @type {Options} A Door that misses its Goal, gained all the same with Parallel Planning, as one choice. */
export function rescue(scene) {
  const { table, board } = scene;
  const cost = table.facts.spells.find(({ name }) => name === "planning")?.cost;
  const ways = legalMoves(table).flatMap((move) => {
    if (!move.rescue) return [];
    const { moves, place, then } = move.rescue;
    const door = `${then.door?.color}-door`;
    const note = sentences(
      tell("rescue.note", { place, cost, count: table.view.discard.length }),
      then.wins && tell("door.outcome.wins"),
      warnings({ ...then, verb: move.verb, text: move.text }, scene),
    );
    const art = cardFace(move.card ?? door, { "data-source": move.source });
    return { moves, label: tell("rescue.button", { door }), note, art, slots: slotsOf(board, move) };
  });
  return [{ title: tell("rescue.title"), art: icon("marks/spell-planning"), ways, advised: true }];
}
