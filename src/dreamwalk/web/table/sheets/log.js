import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { tell } from "../drawing.js";
import { entriesOf } from "../journal.js";
import { chip } from "../parts/card.js";
import { isForTwo, seatName } from "../together/seats.js";
import { readingSheet, section } from "./sheet.js";

/** @import {Entry} from "../journal.js" */
/** @import {Desk} from "../types.js" */

/** @param {Entry} entry */
export function logLine({ card, icon: shape, text }) {
  const mark = card && card !== "?" ? chip(card) : h("span", { class: "chip" }, icon(shape ?? "eye"));
  return [mark, h("span", { class: "log-text" }, text)];
}

/**
 * Every turn, the latest first.
 * @param {Desk} desk
 */
export function openLog(desk) {
  readingSheet(() => {
    const { table, log } = desk.scene();
    const entries = entriesOf(log);
    const who = (/** @type {Entry} */ entry) => isForTwo(table) && h("small", null, seatName(table, entry.seat));
    const turns = [...new Set(entries.map((entry) => entry.turn))].reverse();
    const sections = turns.map((count) => {
      const lines = entries
        .filter(({ turn }) => turn === count)
        .map((entry) =>
          h("li", { class: "log-line" }, logLine(entry), (count > 0 || entry.journey === "taken") && who(entry)),
        );
      return section(count ? tell("log.turn", { count }) : tell("replay.deal"), h("ol", null, lines));
    });
    return [tell("log.title"), sections];
  });
}
