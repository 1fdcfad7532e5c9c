/** The steps that the table plays by itself, unless it has a reason to stop. */

import { tell } from "../drawing.js";
import { spellActions } from "../sheets/spells.js";
import { answer, warnings } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askSearch(desk) {
  const { facts } = desk.scene().table;
  const { door = { color: "", outcome: "gained" } } = facts.moves.search ?? {};
  return {
    prompt: () => ({ text: tell(`search.${door.outcome}`, door), note: warnings(facts.moves.search ?? {}) }),
    actions: () => [
      { key: "pass", label: tell("search.pass"), moves: ["pass"] },
      answer(tell("search.button"), ["search"]),
    ],
  };
}

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askDraw(desk) {
  const { facts } = desk.scene().table;
  const nightmare = facts.paused === "nightmare";
  return {
    prompt: () => ({
      text: tell(nightmare ? "draw.nightmare" : "draw.ask"),
      note: warnings(facts.moves.draw ?? {}) || (nightmare ? tell("draw.prophecy") : ""),
    }),
    actions: () => [...spellActions(desk, false), answer(tell("draw.button"), ["draw"])],
  };
}
