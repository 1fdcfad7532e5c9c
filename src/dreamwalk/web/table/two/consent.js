/** A request to undo between two people apart: the question, and how it ended. */

import { literal, tell } from "../wording.js";
import { partnerName } from "./seats.js";

/**
 * @param {import("../types.js").Scene} scene
 * @returns {import("../extensions.js").Speech | null}
 */
export function undoSpeech({ table, replaying, selection, asides, controller }) {
  const { asked_by, outcome } = table.undo;
  if (replaying || (asked_by === null && outcome === null)) return null;
  const name = literal(partnerName(table));
  if (asked_by === null) {
    // Picking a card is as good as an OK.
    if (asides.undoRead || Object.keys(selection).length) return null;
    const noted = { key: "noted", label: tell("consent.noted"), run: () => controller.note({ undoRead: true }) };
    return { text: tell(`consent.${outcome}`, { name }), actions: [noted] };
  }
  const answer = (/** @type {boolean} */ agrees) => () =>
    controller.live.change("answer_undo", { version: table.version, agrees });
  if (asked_by === table.seat)
    return {
      text: tell("consent.asked", { name }),
      actions: [{ key: "withdraw", label: tell("consent.withdraw"), run: answer(false) }],
    };
  return {
    text: tell(table.ending === "gave-up" ? "consent.asks-to-resume" : "consent.asks", { name }),
    note: table.aided.length ? undefined : tell("consent.marks-aided"),
    actions: [
      { key: "decline", label: tell("consent.no"), run: answer(false) },
      { key: "agree", label: tell("consent.yes"), kind: "gold", run: answer(true) },
    ],
  };
}
