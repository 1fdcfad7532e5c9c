import { h } from "../../core/dom.js";
import { entriesOf } from "../entries.js";
import { logLine, openLog, whoDid } from "../sheets/log.js";
import { tell } from "../wording.js";

const LINES = 9;
const EVENTS_ENOUGH = 80;

/**
 * The last few things that happened, which open the whole log. It does not give away what is still on its way.
 * @param {import("../types.js").Scene} scene
 */
export function lately({ log, shown, controller }) {
  const entries = entriesOf(log.slice(0, shown.event_count).slice(-EVENTS_ENOUGH)).slice(-LINES);
  const lines = entries.map((entry) =>
    h("span", { class: "log-line" }, logLine(entry), h("small", null, whoDid(shown, entry) || entry.turn || "")),
  );
  return h(
    "button",
    { class: "lately", onclick: () => openLog(controller) },
    h("span", { class: "lately-head" }, h("span", null, tell("log.lately")), h("span", null, tell("log.all"))),
    h("span", { class: "lately-lines", "aria-hidden": true }, lines.reverse()),
  );
}
