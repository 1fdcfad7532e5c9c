/** What the table tells of the partner: their last turn in brief, and their side unfolded. */

import { h } from "../../core/dom.js";
import { hidesHands } from "../../ui/expansions.js";
import { entriesOf, highlights } from "../entries.js";
import { extensions } from "../extensions.js";
import { logLine } from "../sheets/log.js";
import { cardList, readingSheet, section } from "../sheets/sheet.js";
import { literal, tell } from "../wording.js";
import { partnerName, partnerOf } from "./seats.js";

/** @import {Controller, Scene} from "../types.js" */

const LINES_IN_RECAP = 3;

/** @type {(scene: Scene) => import("../extensions.js").Speech | null} */
export function recapSpeech(scene) {
  const isAsked = scene.question && scene.table.view.legal.length > 0; // Or it would hide whom we wait for.
  const note = scene.unwatched && isAsked && partnersLatest(scene, LINES_IN_RECAP);
  if (!note) return null;
  const run = () => openPartner(scene.controller);
  return {
    text: tell("two.missed", { name: literal(partnerName(scene.table)) }),
    note,
    actions: [{ key: "recap", icon: "list", round: true, label: tell("two.last-turn"), run }],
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
  const isTold = isLatest && inPlay.length > 0 && !table.result;
  return isTold ? highlights(inPlay, most, literal(partnerName(table))) : "";
}

/** @param {Controller} controller */
export function openPartner(controller) {
  readingSheet(controller, ({ shown }) => partnerName(shown), partnersSide);
}

/** @param {Scene} scene */
function partnersSide({ shown, board }) {
  const seat = partnerOf(shown);
  const lines = entriesOf(shown.missed).map((entry) => h("li", { class: "log-line" }, logLine(entry)));
  return [
    lines.length > 0 && section(tell("two.last-turn"), h("ol", null, lines)),
    section(
      tell("two.their-cards"),
      cardList(board.partner.flatMap((card) => card ?? [])),
      hidesHands(shown.rules) && h("p", { class: "quiet" }, tell("two.seen-cards")),
    ),
    section(tell("labyrinth.title"), cardList(board.labyrinths[seat])),
    section(tell("two.doors"), cardList(shown.view.doors[seat].map((color) => `${color}-door`))),
    extensions().map((extension) => extension.sections?.(shown, "partner")),
  ];
}
