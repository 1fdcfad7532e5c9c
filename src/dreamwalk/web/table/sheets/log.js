import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { entriesOf, WEIGHT } from "../entries.js";
import { chip } from "../parts/card.js";
import { seatName } from "../two/seats.js";
import { tell } from "../wording.js";
import { readingSheet, section } from "./sheet.js";

/** @import {Entry} from "../entries.js" */
/** @import {Controller, Table} from "../types.js" */

/** @param {Entry} entry */
export function logLine({ card, icon: shape, text }) {
  const mark = card && card !== "?" ? chip(card) : h("span", { class: "chip" }, icon(shape ?? "eye"));
  return [mark, h("span", { class: "log-text" }, text)];
}

/**
 * Where there is more than one player, the name of an entry's.
 * @param {Table} table
 * @param {Entry} entry
 */
export function whoDid(table, { seat }) {
  return table.seats.length > 1 && seatName(table, seat);
}

/**
 * Every turn, the latest first.
 * @param {Controller} controller
 */
export function openLog(controller) {
  readingSheet(controller, tell("log.title"), ({ table, log }) => {
    const entries = entriesOf(log);
    const who = (/** @type {Entry} */ entry) => whoDid(table, entry) && h("small", null, whoDid(table, entry));
    const turns = [...new Set(entries.map((entry) => entry.turn))].reverse();
    return turns.map((count) => {
      const lines = entries
        .filter(({ turn }) => turn === count)
        .map((entry) =>
          h("li", { class: "log-line" }, logLine(entry), (count > 0 || entry.weight === WEIGHT.chosen) && who(entry)),
        );
      return section(count ? tell("log.turn", { count }) : tell("replay.deal"), h("ol", null, lines));
    });
  });
}
