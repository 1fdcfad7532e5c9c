/** Step `door`: unlock the drawn Door, or let it go to Limbo. */

import { sentences } from "../../core/words.js";
import { picture } from "../../ui/art.js";
import { slotsOf } from "../board.js";
import { legalMove, legalMoves } from "../moves.js";
import { cardFace, nameOf } from "../parts/card.js";
import { reworded, tell } from "../wording.js";
import { drawnCard, fanned, heldCard } from "./emblems.js";
import { askOptions } from "./options.js";
import { tip, warnings } from "./previews.js";

/** @import {Move, Scene} from "../types.js" */
/** @import {Option} from "./options.js" */

/** @type {import("../types.js").Asking} */
export function askDoor(scene) {
  const { table } = scene;
  const card = table.view.drawn ?? "";
  const [unlock] = legalMoves(table, "unlock");
  const note = warnings(legalMove(table, "pass"), scene) || reworded("door.pass-note");
  const pass = { moves: ["pass"], label: tell("door.pass-button"), note };
  return askOptions(scene, {
    title: nameOf("door"),
    look: { ...drawnCard(card), heading: tell("door.heading", { card }) },
    options: unlock ? [useKey(scene)] : [],
    last: [{ title: tell("door.pass"), art: picture("scenes/limbo", { class: "mark" }), ways: [pass] }],
    usual: unlock?.confirm ? "pass" : unlock?.text,
  });
}

/**
 * The Keys that may unlock the drawn Door.
 * @param {Scene} scene
 * @returns {Option}
 */
export function useKey(scene) {
  const { table, board } = scene;
  const unlocks = legalMoves(table, "unlock");
  const ways = unlocks.map((move) => ({
    moves: [move.text],
    label: unlocks.length > 1 ? nameTheKey(move) : tell(`door.unlock-${move.source ?? "button"}`),
    note: sentences(
      tell(`door.outcome.${move.wins ? "wins" : (move.door?.outcome ?? "gained")}`),
      warnings(move, scene),
      tip(move, scene),
    ),
    art: heldCard(move),
    slots: slotsOf(board, move),
  }));
  if (unlocks.length === 1) return { title: nameTheKey(unlocks[0]), art: cardFace(unlocks[0].card ?? ""), ways };
  return { title: tell("door.some-key"), art: fanned(unlocks.map(({ card = "" }) => cardFace(card))), ways };
}

/** @param {Move} move */
function nameTheKey({ card: key, source }) {
  return tell(source ? `door.use-${source}` : "door.unlock", { key });
}
