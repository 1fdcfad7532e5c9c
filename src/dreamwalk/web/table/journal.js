/** Events as short lines, for the log, the caption and the screen reader. */

import { isDeck } from "./board.js";
import { tell } from "./drawing.js";

/** @import {GameEvent} from "./types.js" */
/** @typedef {{text: string, turn: number, seat: number, card?: string, icon?: string, journey?: string}} Entry */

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
 * The gist of some events in one line: how they began, and then what mattered most, in the order it happened.
 * @param {GameEvent[]} events
 * @param {number} most
 */
export function highlights(events, most) {
  const entries = entriesOf(events);
  /** @type {(entry: Entry, at: number) => number} */
  const weight = ({ journey, card = "", icon }, at) => {
    if (at === 0) return 4;
    if (journey === "doors" || (card.endsWith("door") && journey === "limbo")) return 3;
    if (card === "nightmare" || card === "happy-dream" || (icon && icon !== NEWS.shuffle)) return 2;
    return Number(["played", "discarded", "given", "taken", "fell"].includes(journey ?? ""));
  };
  const ranked = entries.map((entry, at) => ({ entry, weight: weight(entry, at) })).filter((each) => each.weight);
  const kept = ranked
    .sort((one, other) => other.weight - one.weight)
    .slice(0, most)
    .map(({ entry }) => entry);
  return entries.flatMap((entry) => (kept.includes(entry) ? `${entry.text}.` : [])).join(" ");
}

/**
 * @param {GameEvent} event
 * @returns {Pick<Entry, "text" | "card" | "icon" | "journey"> | null}
 */
function lineOf(event) {
  const { kind, card, name = "" } = event;
  if (kind === "card") {
    const key = journeyOf(event);
    return key ? { text: tell(`log.card.${key}`, { card: card ?? "?" }), card, journey: key } : null;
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
    case "shared":
      if (source === "pool") return null;
      return isDeck(source) ? "drawn" : "given";
    case "hand":
    case "partner":
    case "pool":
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
