/** Events as short lines, for the log, the caption and the screen reader. Each event comes with its sentence. */

import { canSay, language, say } from "../core/words.js";
import { isDeck } from "./board.js";
import { eventParts } from "./extensions.js";

/** @import {GameEvent} from "./types.js" */
/** @typedef {{text: string, weight: number, turn: number, seat: number, card?: string, icon?: string}} Entry */
/** @typedef {NonNullable<GameEvent["said"]>} Said */

/** How much a line matters when only a few can be told. */
export const WEIGHT = { routine: 0, chosen: 1, first: 2, good: 3, penalty: 4, bad: 5, always: 6 };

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
 * The gist of a partner's events in one line: what mattered most, or else how they began, in the order it happened.
 * @param {GameEvent[]} events
 * @param {number} most How many, beside the Nightmares and the Doors gained or lost, which are always told.
 * @param {string} who
 */
export function highlights(events, most, who) {
  const [nightmare, ...more] = events.filter(isNightmare);
  const drawn = { key: "log.partner.nightmares", tone: "bad", values: { count: more.length + 1 } };
  const told = withoutWholeHands(events).flatMap((event, at, all) => {
    const said = event === nightmare && more.length ? drawn : event.said;
    // A move with no line of its own is told by the event after it.
    const cause = event.kind === "move" || all[at - 1]?.said ? event : all[at - 1];
    const answersNightmare = cause?.kind === "move" && cause.step === "nightmare";
    return !said || more.includes(event)
      ? []
      : { said, weight: Math.max(weightOf(event), answersNightmare ? WEIGHT.penalty : 0) };
  });
  if (told.length) told[0].weight = Math.max(told[0].weight, WEIGHT.first);
  const kept = told
    .filter(({ weight }) => weight && weight < WEIGHT.always)
    .sort((one, other) => other.weight - one.weight)
    .slice(0, most);
  return prose(
    told.flatMap((entry) => (kept.includes(entry) || entry.weight === WEIGHT.always ? entry.said : [])),
    who,
  );
}

/**
 * Deeds in a row make one sentence, which names the doer once. What merely happened keeps its own.
 * @param {Said[]} news
 * @param {string} who
 */
function prose(news, who) {
  /** @type {(string | string[])[]} */
  const parts = [];
  for (const { key, values } of news) {
    const [voiced, last] = [key.replace("log.told.", "log.partner."), parts.at(-1)];
    const deed = canSay(voiced) && say(voiced, { ...values, who: "" }).trim();
    if (!deed) parts.push(say(key, values));
    else if (Array.isArray(last)) last.push(deed);
    else parts.push([deed]);
  }
  const list = new Intl.ListFormat(language());
  /** @param {string[]} deeds Only the last keeps its closing mark. */
  const sentence = (deeds) =>
    `${who} ${list.format(deeds.map((deed, at) => (deeds[at + 1] ? deed.slice(0, -1) : deed)))}`;
  return parts.map((part) => (Array.isArray(part) ? sentence(part) : part)).join(" ");
}

/** @param {GameEvent} event */
export const isNightmare = ({ card, target }) => card === "nightmare" && target === "drawn";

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
function weightOf(event) {
  const { kind, said, source, target } = event;
  if (source === "doors" || target === "doors" || isNightmare(event)) return WEIGHT.always;
  if (said?.tone === "good" || said?.tone === "bad") return WEIGHT[said.tone];
  const isChosen = kind === "card" ? !isDeck(source) && !PASSING.includes(source ?? "") : kind === "move";
  return isChosen ? WEIGHT.chosen : WEIGHT.routine;
}
