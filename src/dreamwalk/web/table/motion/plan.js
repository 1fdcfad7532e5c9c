/**
 * Plans how a change is acted out: its events cut into steps, each with the board that it leaves. The game has already
 * moved on, so a plan is made only if it leads to the true board.
 */

import { boardOf, isDeck, undealt } from "../board.js";
import { eventParts } from "../extensions.js";
import { lay, lift, onScreen } from "./places.js";

/** @import {Board, GameEvent, Table} from "../types.js" */

/**
 * @typedef {{events: GameEvent[], backward?: boolean}} Motion
 *
 * @typedef {object} Beat Cards that travel together, or one piece of news.
 * @property {GameEvent[]} cards
 * @property {GameEvent} [news]
 * @property {GameEvent[]} [captioned] What the caption says, if not the cards' journeys.
 *
 * @typedef {Beat & {starts: number[], ends: number[], board: Board, told?: GameEvent["said"]}} Step With each card's index in its
 *   source and its target, and what the caption says.
 *
 * @typedef {object} Plan
 * @property {Table} earlier
 * @property {Table} table
 * @property {Board} start
 * @property {Step[]} steps
 * @property {Board} outcome The true board, with each card in the slot that it travels to.
 * @property {"own" | "partner" | "undo"} manner
 */

/**
 * @param {Table} earlier
 * @param {Board} start Its board.
 * @param {Table} table
 * @param {Motion} motion
 * @param {number[]} lifted The slots that the player lifted, which tell equal cards apart.
 * @returns {Plan | null}
 */
export function planChange(earlier, start, table, { events, backward = false }, lifted) {
  const told = [...events, ...(backward ? leftovers(table, earlier) : leftovers(earlier, table))];
  const shown = told.map((event) => onScreen(event, start.seat));
  const steps = stepsOf(beatsOf(backward ? reversed(shown) : shown), start, lifted, !backward);
  const last = steps.at(-1)?.board ?? start;
  const outcome = boardOf(table, last);
  const manner = backward ? "undo" : events[0]?.seat === start.seat ? "own" : "partner";
  return String(countsOf(last)) === String(countsOf(outcome))
    ? { earlier, table, start, steps, outcome, manner }
    : null;
}

/**
 * A game that has only been dealt, from the full deck.
 * @param {Table} table
 * @param {Board} board
 * @param {GameEvent[]} log
 */
export function planDeal(table, board, log) {
  if (table.result || log.some(({ kind, forced }) => kind === "move" && !forced)) return null;
  const events = log.filter(({ kind }) => kind === "card" || kind === "shuffle");
  return planChange(table, undealt(board), table, { events }, []);
}

/** @param {Board} board */
function countsOf({ deck, discard, limbo, doors, labyrinths }) {
  return [
    deck,
    discard.length,
    limbo.length,
    doors.filter(({ lit }) => lit).length,
    ...labyrinths.map(({ length }) => length),
  ];
}

/**
 * @param {Beat[]} beats
 * @param {Board} start
 * @param {number[]} lifted
 * @param {boolean} captions
 * @returns {Step[]}
 */
function stepsOf(beats, start, lifted, captions) {
  let board = start;
  /** @type {GameEvent["said"]} */
  let told;
  return beats.map((beat) => {
    const { cards, news, captioned } = beat;
    board = structuredClone(board);
    // All are lifted first, since two may trade places.
    const starts = cards.map((event) => lift(board, event, lifted));
    const ends = cards.map((event, nth) => lay(board, event, nth));
    if (news?.kind === "shuffle") [board.top, board.bottom] = [[], []];
    else if (news) eventParts(news).change?.(board);
    const lines = (news ? [news] : (captioned ?? cards)).filter(({ said }) => said);
    // A shuffle is plain to see, and would only hide the news before it.
    if (captions && lines.length === 1 && news?.kind !== "shuffle") told = lines[0].said;
    return { ...beat, starts, ends, board, told };
  });
}

/**
 * The engine has no event for the pool's last cards becoming the shared ones, since there they never move.
 * @param {Table} earlier
 * @param {Table} later
 * @returns {GameEvent[]}
 */
function leftovers(earlier, later) {
  if (earlier.view.step !== "draft" || later.view.step === "draft") return [];
  return later.view.shared.map((card) => ({ kind: "card", seat: 0, turn: 1, card, source: "pool", target: "shared" }));
}

/** @param {GameEvent[]} events */
function beatsOf(events) {
  /** @type {Beat[]} */
  const beats = [];
  for (const event of events) {
    const last = beats.at(-1);
    if (isNews(event)) beats.push({ cards: [], news: event });
    else if (event.kind !== "card") continue;
    else if (last?.cards.length && together(last.cards, event)) last.cards.push(event);
    else beats.push({ cards: [event] });
  }
  return beats.flatMap(heldUp);
}

/**
 * The events that take a gesture back.
 * @param {GameEvent[]} events
 */
function reversed(events) {
  return events
    .filter((event) => event.kind === "card")
    .map((event) => ({ ...event, source: event.target, target: event.source }))
    .reverse();
}

/**
 * @param {GameEvent[]} cards
 * @param {GameEvent} event
 */
function together([first], event) {
  if (isTurnedOver(first) && isTurnedOver(event)) return true;
  if (isSwap(first, event)) return true;
  const sameSource = first.source === event.source || (isDeck(first.source) && isDeck(event.source));
  return sameSource && first.target === event.target;
}

/** @param {GameEvent} event */
function isNews(event) {
  const { kind, said } = event;
  return kind === "move" ? Boolean(eventParts(event).play) : kind === "shuffle" || (kind !== "card" && Boolean(said));
}

/**
 * Two cards trade places, neither by way of the deck.
 * @param {GameEvent} one
 * @param {GameEvent} other
 */
function isSwap(one, other) {
  const trade = one.source === other.target && one.target === other.source;
  return trade && one.card !== other.card && !isDeck(one.source) && !isDeck(one.target);
}

/** @param {GameEvent} event */
function isTurnedOver({ source, target }) {
  return isDeck(source) && (target === "discard" || target === "limbo");
}

/**
 * Cards that the deck loses, and a Door found in it, are held up on their way, so that the player sees them.
 * @param {Beat} beat
 * @returns {Beat[]}
 */
function heldUp(beat) {
  const { cards } = beat;
  const lost = cards.some((event) => isDeck(event.source) && event.target === "discard");
  const found = cards.some((event) => isDeck(event.source) && event.target === "doors");
  if (!lost && !found) return [beat];
  const place = found ? "drawn" : "looking";
  return [
    { cards: cards.map((event) => ({ ...event, target: place })), captioned: found ? cards : [] },
    { cards: cards.map((event) => ({ ...event, source: place })), captioned: cards },
  ];
}
