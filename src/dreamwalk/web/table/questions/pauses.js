/** The steps that the table plays by itself, unless it has a reason to stop. */

import { tell } from "../drawing.js";
import { spellActions } from "../sheets/spells.js";
import { answer, planningTip, warnings } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askSearch(desk) {
  const search = desk.scene().table.facts.moves.search ?? {};
  const { door = { color: "", outcome: "gained" } } = search;
  return {
    prompt: () => ({ text: tell(`search.${door.outcome}`, door), note: planningTip(desk, search) || warnings(search) }),
    actions() {
      const pass = { key: "pass", label: tell("search.pass"), moves: ["pass"] };
      const go = answer(tell("search.button"), ["search"]);
      // Gold is for the move that gains something.
      return door.outcome === "gained"
        ? [pass, go]
        : [
            { ...pass, kind: "gold" },
            { ...go, kind: undefined },
          ];
    },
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
