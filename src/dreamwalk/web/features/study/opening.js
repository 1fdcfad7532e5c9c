/** The ways to the study board. */

import { call } from "../../transport/index.js";
import { hidesHands } from "../../ui/expansions.js";
import { confirmSheet } from "../../ui/sheet.js";
import { enterGame } from "../../ui/starting.js";
import { sayStudy } from "./wording.js";

/**
 * @param {string} game
 * @param {number} [position] How many gestures into it. Without one, where it stands.
 */
export async function openBoard(game, position) {
  await enterGame(call("study_game", { game, position }));
}

/**
 * From the table, where the game may still be running.
 * @param {import("../../table/types.js").Table} table
 */
export async function studyTable({ id, position, gestures, result, aided, counting, rules }) {
  const isOver = result || (position < gestures && (await call("show_game", { game: id })).result);
  const question = { title: sayStudy("running"), text: sayStudy("marks-aided"), yes: sayStudy("start") };
  // While hands are hidden the application refuses, and says why.
  if (isOver || hidesHands(rules) || aided.length || counting !== "open" || (await confirmSheet(question)))
    await openBoard(id, position);
}

/**
 * @param {string} record
 * @param {{replace?: boolean}} [options]
 */
export async function studyRecord(record, options) {
  await enterGame(call("study_record", { record }), options);
}
