import { h } from "../../core/dom.js";
import { hidesHands } from "../../ui/expansions.js";
import { tell } from "../drawing.js";
import { entriesOf } from "../journal.js";
import { logLine } from "../sheets/log.js";
import { cardList, readingSheet, section } from "../sheets/sheet.js";
import { partnerName, partnerOf } from "./seats.js";

/** @import {Desk} from "../types.js" */

/**
 * The partner's side unfolded, under their last turn.
 * @param {Desk} desk
 */
export function openPartner(desk) {
  readingSheet(() => {
    const { table, board } = desk.scene();
    const seat = partnerOf(table);
    const lines = entriesOf(table.missed).map((entry) => h("li", { class: "log-line" }, logLine(entry)));
    return [
      partnerName(table),
      [
        lines.length > 0 && section(tell("two.last-turn"), h("ol", null, lines)),
        section(
          tell("two.their-cards"),
          cardList(board.partner.flatMap((card) => card ?? [])),
          hidesHands(table.rules) && h("p", { class: "quiet" }, tell("two.seen-cards")),
        ),
        section(tell("labyrinth.title"), cardList(board.labyrinths[seat])),
        section(tell("two.doors"), cardList(table.view.doors[seat].map((color) => `${color}-door`))),
      ],
    ];
  });
}
