/** Events as short lines, for the log, the caption and the screen reader. Each event comes with its sentence. */

import { say } from "../core/words.js";
import { isDeck } from "./board.js";
import { eventParts } from "./extensions.js";

/** @import {GameEvent} from "./types.js" */
/** @typedef {{text: string, weight: number, turn: number, seat: number, card?: string, icon?: string}} Entry */

/** How much a line matters when only a few can be told. */
export const WEIGHT = { routine: 0, chosen: 1, striking: 2, first: 3, door: 4 };

/** @type {Record<string, string>} By event kind. */
const ICONS = { shuffle: "again", "search-failed": "table/door", won: "marks/sun", lost: "marks/moon" };

/** Cards leave these places without the player's choosing. */
const PASSING = ["drawn", "looking", "limbo", "discard"];
const HELD = ["hand", "shared"];

/**
 * @param {GameEvent[]} events
 * @returns {Entry[]}
 */
export function entriesOf(events) {
  return events.flatMap((event) => {
    const { said, kind, card, turn, seat } = event;
    if (!said) return [];
    const icon = eventParts(event).icon ?? ICONS[kind];
    return { text: say(said.key, said.values), weight: weightOf(event), turn, seat, card: card ?? undefined, icon };
  });
}

/**
 * The gist of some events in one line: how they began and what mattered most, in the order it happened.
 * @param {GameEvent[]} events
 * @param {number} most How many, beside the Doors gained or lost, which are always told.
 */
export function highlights(events, most) {
  const entries = entriesOf(withoutWholeHands(events)).map((entry, at) =>
    at || entry.weight > WEIGHT.first ? entry : { ...entry, weight: WEIGHT.first },
  );
  const kept = entries
    .filter((entry) => entry.weight && entry.weight < WEIGHT.door)
    .sort((one, other) => other.weight - one.weight)
    .slice(0, most);
  return entries.flatMap((entry) => (kept.includes(entry) || entry.weight === WEIGHT.door ? entry.text : [])).join(" ");
}

/**
 * A move that discards several held cards at once has a line of its own. Naming only some of them would mislead.
 * @param {GameEvent[]} events
 */
function withoutWholeHands(events) {
  const isThrown = (/** @type {GameEvent | undefined} */ event) =>
    event?.target === "discard" && HELD.includes(event.source ?? "");
  return events.filter((event, at) => !(isThrown(event) && (isThrown(events[at - 1]) || isThrown(events[at + 1]))));
}

/** @param {GameEvent} event */
function weightOf({ kind, said, source, target }) {
  if (source === "doors" || target === "doors") return WEIGHT.door;
  if (said?.tone !== "plain") return WEIGHT.striking;
  const isChosen = kind === "card" ? !isDeck(source) && !PASSING.includes(source ?? "") : kind === "move";
  return isChosen ? WEIGHT.chosen : WEIGHT.routine;
}
