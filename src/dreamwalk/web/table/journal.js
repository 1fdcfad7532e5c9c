/** Events as short lines, for the log, the caption and the screen reader. */

import { isDeck } from "./board.js";
import { tell } from "./drawing.js";

/** @import {GameEvent} from "./types.js" */
/** @typedef {{text: string, turn: number, seat: number, card?: string, icon?: string}} Entry */

/** @type {Record<string, string>} The events with a line of their own, and each one's icon. */
const NEWS = {
  shuffle: "again",
  "search-failed": "table/door",
  "premonition-shown": "eye",
  "premonition-fired": "eye",
  "premonition-banished": "eye",
  won: "marks/sun",
  lost: "marks/moon",
};

/**
 * @param {GameEvent[]} events
 * @returns {Entry[]}
 */
export function entriesOf(events) {
  return events.flatMap((event) => {
    const line = lineOf(event);
    return line ? { ...line, turn: event.turn, seat: event.seat } : [];
  });
}

/**
 * @param {GameEvent} event
 * @returns {Pick<Entry, "text" | "card" | "icon"> | null}
 */
function lineOf(event) {
  const { kind, card, name = "" } = event;
  if (kind === "card") {
    const key = journeyOf(event);
    return key ? { text: tell(`log.card.${key}`, { card }), card } : null;
  }
  if (kind === "door-refused") return { text: tell(`log.refused.${name}`, { card }), card };
  if (kind in NEWS) return { text: tell(`log.${kind}`, { name }), icon: NEWS[kind] };
  const [verb, one, other] = kind === "move" ? name.split(" ") : [];
  if (verb === "cast") return { text: tell("log.cast", { name: one }), icon: `marks/spell-${one}` };
  if (verb === "exchange") return { text: tell("log.exchange", { one, other }), icon: "marks/spell-planning" };
  return null;
}

/** @param {GameEvent} event */
function journeyOf({ source, target }) {
  switch (target) {
    case "hand":
    case "shared":
    case "drawn":
      return isDeck(source) ? "drawn" : "taken";
    case "labyrinth":
    case "towers":
      return "played";
    case "discard":
      if (source === "drawn") return null;
      if (source === "towers") return "fell";
      return source === "looking" || isDeck(source) ? "lost" : "discarded";
    case "doors":
    case "limbo":
    case "top":
    case "bottom":
    case "removed":
      return target;
    default:
      return null;
  }
}
