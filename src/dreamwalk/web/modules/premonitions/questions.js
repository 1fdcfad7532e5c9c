/** The order in which Premonitions strike, and the penalties that leave a choice. */

import { sentences } from "../../core/words.js";
import { legalMoves } from "../../table/moves.js";
import { nameOf } from "../../table/parts/card.js";
import { eye } from "../../table/questions/emblems.js";
import { askOptions } from "../../table/questions/options.js";
import { askPick, deckItems, moveItem } from "../../table/questions/pick.js";
import { tip, warnings } from "../../table/questions/previews.js";
import { seatName } from "../../table/two/seats.js";
import { reworded, tell } from "../../table/wording.js";
import { premonitionTile } from "./tile.js";

/** @import {Asking, Scene} from "../../table/types.js" */

/**
 * The Premonition that has just struck.
 * @param {Scene} scene
 */
function struck(scene) {
  const name = scene.log.findLast((event) => event.kind === "premonition-fired")?.name;
  return { mood: "premonition", emblem: name && premonitionTile(name, { class: "tile emblem-tile" }) };
}

/** @type {Asking} */
export const askResolve = (scene) =>
  askOptions(scene, {
    title: tell("premonitions.title"),
    look: { ...eye(), mood: "premonition", heading: tell("resolve.heading") },
    options: legalMoves(scene.table, "resolve").map((move) => {
      const { text, name = "" } = move;
      const note = sentences(tell("resolve.note", { name }), warnings(move, scene));
      const ways = [{ moves: [text], label: tell("resolve.button", { name }), note }];
      return { title: nameOf(name), art: premonitionTile(name), ways };
    }),
  });

/** @type {Asking} */
export function askForfeit(scene) {
  const { table } = scene;
  const doors = legalMoves(table, "lose");
  const items = doors.map((move) => ({
    ...moveItem(move),
    tag: table.seats.length > 1 ? seatName(table, move.source ? 1 - table.seat : table.seat) : undefined,
    note: tip(move, scene),
  }));
  return askPick(scene, {
    title: nameOf("premonition"),
    look: { ...struck(scene), heading: tell("forfeit.heading") },
    items,
    note: reworded("door.pass-note"),
    result([picked]) {
      const move = doors[items.findIndex(({ id }) => id === picked)];
      return { label: tell("nightmare.door-button", move), moves: [move.text] };
    },
  });
}

/** @type {Asking} */
export function askKeys(scene) {
  const { table } = scene;
  const items = deckItems(table, "discard");
  const count = Math.min(
    table.view.extra.owed,
    items.reduce((sum, { copies }) => sum + copies, 0),
  );
  return askPick(scene, {
    title: nameOf("premonition"),
    look: { ...struck(scene), heading: tell("keys.heading", { count }) },
    items,
    need: count,
    note: tell("keys.note"),
    result: (cards) => ({ label: tell("keys.button", { count }), moves: cards.map((card) => `discard ${card}`) }),
  });
}
