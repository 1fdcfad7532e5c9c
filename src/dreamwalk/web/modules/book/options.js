/** Spells as answers to the base game's questions. */

import { sentences, term } from "../../core/words.js";
import { slotsOf } from "../../table/board.js";
import { legalMoves } from "../../table/moves.js";
import { badge, cardFace, nameOf } from "../../table/parts/card.js";
import { gains, warnings } from "../../table/questions/previews.js";
import { tell, tellIfAny } from "../../table/wording.js";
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
  const rescued = legalMoves(table).filter((move) => move.rescue);
  const ways = rescued.flatMap((move) => {
    if (!move.rescue) return [];
    const { moves, place, then } = move.rescue;
    const door = `${then.door?.color}-door`;
    const note = sentences(
      tell("rescue.note", { place, cost, count: table.view.discard.length }),
      then.wins && tell("door.outcome.wins"),
      warnings({ ...then, verb: move.verb, text: move.text }, scene),
    );
    const [number] = move.numbers ?? [];
    const face = cardFace(move.card ?? "?", { "data-source": move.source }); // A plain search shows the deck.
    const art = [face, number && badge(number)];
    // Among several ways, each says where the Door comes from or which Key opens it.
    const way = rescued.length > 1 && tellIfAny(`rescue.by.${move.verb}`, { door, number, key: move.card });
    const label = sentences(way || tell("rescue.button", { door }), way && move.source && `(${term(move.source)})`);
    return { moves, label, note, art, slots: slotsOf(board, move) };
  });
  const advised = !legalMoves(table).some(gains);
  return [
    { title: tell(advised ? "rescue.title" : "rescue.another"), art: icon("marks/spell-planning"), ways, advised },
  ];
}
