import { confirmSheet } from "../../ui/sheet.js";
import { tell } from "../drawing.js";
import { tableSheet } from "./sheet.js";

/** @import {Table} from "../types.js" */

/**
 * Asks once if the server marks any of these moves as one that players regret.
 * @param {Table} table
 * @param {string[]} moves
 */
export function confirmMoves({ facts }, moves) {
  const topic = moves.map((move) => facts.moves[move]?.confirm).find(Boolean);
  return !topic || confirmed(topic);
}

/**
 * @param {string} topic Its words are under `table.confirm`.
 * @returns {Promise<boolean>}
 */
export function confirmed(topic) {
  const [title, text, yes] = ["title", "text", "yes"].map((part) => tell(`confirm.${topic}.${part}`));
  return confirmSheet({ title, text, yes, costly: true }, tableSheet);
}
