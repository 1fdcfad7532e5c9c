/** What the table says about the other player: their wish to undo, and a turn of theirs that went unseen. */

import { literal, tell } from "../drawing.js";
import { highlights } from "../journal.js";
import { openPartner } from "./partner-sheet.js";
import { partnerName } from "./seats.js";

/** @import {Addon} from "../addons.js" */
/** @import {Desk, Scene} from "../types.js" */

const LINES_IN_RECAP = 3;

/**
 * @param {Desk} desk
 * @returns {Addon}
 */
export function undoConsent(desk) {
  return {
    speech() {
      const { table } = desk;
      if (table.undo.asked_by === null || desk.scene().replaying) return null;
      const name = literal(partnerName(table));
      const decline = () => desk.declineUndo();
      if (table.undo.asked_by === table.seat)
        return {
          text: tell("consent.asked", { name }),
          actions: [{ key: "withdraw", label: tell("consent.withdraw"), run: decline }],
        };
      return {
        text: tell("consent.asks", { name }),
        actions: [
          { key: "decline", label: tell("consent.no"), run: decline },
          { key: "agree", label: tell("consent.yes"), kind: "gold", run: () => desk.undo() },
        ],
      };
    },
  };
}

/**
 * @param {Desk} desk
 * @returns {Addon}
 */
export function recap(desk) {
  return {
    speech() {
      const scene = desk.scene();
      const note = scene.unwatched && scene.question && partnersLatest(scene, LINES_IN_RECAP);
      if (!note) return null;
      return {
        text: tell("two.missed", { name: literal(partnerName(scene.table)) }),
        note,
        actions: [
          { key: "recap", icon: "list", round: true, label: tell("two.last-turn"), run: () => openPartner(desk) },
        ],
      };
    },
  };
}

/**
 * The gist of the partner's turn, until the player has moved again.
 * @param {Scene} scene
 * @param {number} most How many things to mention.
 */
export function partnersLatest({ table, log }, most) {
  const isLatest = log.findLast((event) => event.kind === "move")?.seat !== table.seat;
  const inPlay = table.missed.filter((event) => event.turn > 0);
  return isLatest && !table.result ? highlights(inPlay, most) : "";
}
