import { sentences } from "../../core/words.js";
import { confirmSheet } from "../../ui/sheet.js";
import { hasPartner } from "../two/seats.js";
import { tell } from "../wording.js";
import { tableSheet } from "./sheet.js";

/** @import {Table} from "../types.js" */

/**
 * Asks once if the server marks any of these moves as one that players regret.
 * @param {Table} table
 * @param {string[]} moves
 */
export function confirmMoves({ facts }, moves) {
  const [first, ...later] = moves.map((move) => facts.moves[move]);
  // A move of another kind comes after a change to the game, so what is known of it now no longer holds.
  const topic = [first, ...later.filter((move) => move?.verb === first?.verb)].find((move) => move?.confirm)?.confirm;
  return !topic || confirmed(topic);
}

/**
 * A clean win is worth a question; any other undo is plainly meant.
 * @param {Table} table
 */
export function confirmUndo({ result, aided, counting }) {
  return result !== "won" || aided.length > 0 || ["never", "paper"].includes(counting) || confirmed("undo-win");
}

/** @param {Table} table */
export function confirmGiveUp(table) {
  const isWaiting = table.seats.some((seat) => seat.kind === "open");
  const note =
    table.undo.is_end_final && !isWaiting
      ? tell("parting.ends-for-good")
      : hasPartner(table) && tell("parting.ends-both");
  return confirmed("give-up", sentences(note, tell(`confirm.give-up.${table.counting}`)));
}

/**
 * @param {string} topic Its words are under `table.confirm`.
 * @returns {Promise<boolean>}
 */
function confirmed(topic, text = tell(`confirm.${topic}.text`)) {
  const [title, yes] = ["title", "yes"].map((part) => tell(`confirm.${topic}.${part}`));
  return confirmSheet({ title, text, yes, costly: true }, tableSheet);
}
