/** The last few things that happened, which open the whole log. */

import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { tell } from "../drawing.js";
import { entriesOf } from "../journal.js";
import { logLine, openLog } from "../sheets/log.js";
import { isForTwo, seatName } from "../together/seats.js";

/** @import {Desk, Part} from "../types.js" */

const LINES = 9;
const EVENTS_ENOUGH = 80;

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function lately(desk) {
  const element = h("button", { class: "lately", onclick: () => openLog(desk) });
  return {
    element,
    render({ log, table, question }) {
      // It would give away what is still on its way.
      if (!question && element.childElementCount) return;
      redraw(element, [table.version, log.length], () => [
        h("span", { class: "lately-head" }, h("span", null, tell("log.lately")), h("span", null, tell("log.all"))),
        h(
          "span",
          { class: "lately-lines", "aria-hidden": true },
          entriesOf(log.slice(-EVENTS_ENOUGH))
            .slice(-LINES)
            .reverse()
            .map((entry) =>
              h(
                "span",
                { class: "log-line" },
                logLine(entry),
                h("small", null, isForTwo(table) ? seatName(table, entry.seat) : entry.turn || ""),
              ),
            ),
        ),
      ]);
    },
  };
}
