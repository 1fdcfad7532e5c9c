/** Moves an event's card on the board. */

import { isDeck } from "../board.js";
import { colorOf } from "../cards.js";
import { firstAnswer } from "../extensions.js";

/** @import {Slots} from "../board.js" */
/** @import {Board, GameEvent} from "../types.js" */

/**
 * How cards leave and reach one place. Each gives the card's index there, or -1.
 * @typedef {object} Place
 * @property {(board: Board, event: GameEvent, favored: number[]) => number} lift
 * @property {(board: Board, event: GameEvent, nth: number) => number} lay
 * @property {(event: GameEvent, seat: number) => string | false} [shownAt] Another place, where that seat sees it.
 */

/**
 * Cards that lie in a row, the latest last.
 * @param {(board: Board, event: GameEvent) => string[]} cardsOf
 * @returns {Place}
 */
export function pile(cardsOf) {
  return {
    lift: (board, event) => takeOut(cardsOf(board, event), cardsOf(board, event).lastIndexOf(event.card ?? "")),
    lay: (board, event) => cardsOf(board, event).push(event.card ?? "") - 1,
  };
}

/**
 * Cards that each keep a slot.
 * @param {(board: Board) => Slots} slotsOf
 * @param {(board: Board, at: number) => boolean} [belongs] Whether a slot is this place's.
 * @returns {Place}
 */
function slotted(slotsOf, belongs = () => true) {
  const placesOf = (/** @type {Board} */ board) => [...slotsOf(board).keys()].filter((at) => belongs(board, at));
  return {
    lift(board, { card = "" }, favored) {
      const places = placesOf(board);
      const at = likeliest(slotsOf(board), [...places.filter((place) => favored.includes(place)), ...places], card);
      if (at >= 0) slotsOf(board)[at] = null;
      return at;
    },
    lay(board, { card = "" }) {
      const at = placesOf(board).find((place) => !slotsOf(board)[place]) ?? -1;
      if (at >= 0) slotsOf(board)[at] = card;
      return at;
    },
  };
}

/**
 * The hand slots of one source.
 * @param {string} source
 */
export function inHand(source) {
  return slotted(
    (board) => board.hand,
    (board, at) => board.sources[at] === source,
  );
}

/** @type {Record<string, Place>} */
const PLACES = {
  deck: { lift: () => -1, lay: () => -1 },
  hand: { ...inHand("hand"), shownAt: ({ owner = 0 }, seat) => owner !== seat && "partner" },
  shared: { ...inHand("shared"), shownAt: ({ turn }) => turn === 0 && "pool" },
  partner: slotted((board) => board.partner),
  pool: slotted((board) => board.pool),
  labyrinth: pile((board, { owner = 0 }) => board.labyrinths[owner]),
  bottom: pile((board) => board.bottom),
  drawn: pile((board) => board.drawn),
  discard: pile((board) => board.discard),
  limbo: pile((board) => board.limbo),
  doors: { lift: (board, event) => setLight(board, event, false), lay: (board, event) => setLight(board, event, true) },
  top: {
    lift: ({ top }, { card = "" }) => takeOut(top, likeliest(top, [...top.keys()], card)),
    lay({ top }, { card = "" }, nth) {
      top.splice(nth, 0, card);
      return nth;
    },
  },
  looking: {
    lift: (board, event) => slotted(() => board.looking).lift(board, event, []),
    lay(board, { card = "" }) {
      if (!board.looking.some(Boolean)) board.looking = [];
      return board.looking.push(card) - 1;
    },
  },
};

/** @param {string} name */
function placeNamed(name) {
  return firstAnswer(({ places }) => places?.[name]) ?? PLACES[name] ?? pile((board) => board.zones[name] ?? []);
}

/**
 * An event between the places of the screen, which has a few more than the engine.
 * @param {GameEvent} event
 * @param {number} seat Whose hand lies at the bottom.
 * @returns {GameEvent}
 */
export function onScreen(event, seat) {
  const shown = (/** @type {string | undefined} */ place) =>
    (place && placeNamed(place).shownAt?.(event, seat)) || place;
  return { ...event, source: shown(event.source), target: shown(event.target) };
}

/**
 * Takes an event's card from its source.
 * @param {Board} board
 * @param {GameEvent} event
 * @param {number[]} favored The slots that the player lifted, which tell equal cards apart.
 */
export function lift(board, event, favored) {
  if (isDeck(event.source)) board.deck -= 1;
  return placeNamed(event.source ?? "").lift(board, event, favored);
}

/**
 * Lays an event's card on its target.
 * @param {Board} board
 * @param {GameEvent} event
 * @param {number} nth How many cards of the same batch were laid before it.
 */
export function lay(board, event, nth) {
  if (isDeck(event.target)) board.deck += 1;
  return placeNamed(event.target ?? "").lay(board, event, nth);
}

/**
 * Where a card lies, given that it, or what lies there, may be face down.
 * @param {Slots} cards
 * @param {number[]} places
 * @param {string} card
 */
function likeliest(cards, places, card) {
  const holding = (/** @type {string} */ wanted) => places.find((at) => cards[at] === wanted);
  return holding(card) ?? holding("?") ?? places.find((at) => card === "?" && cards[at]) ?? -1;
}

/**
 * @param {Board} board
 * @param {GameEvent} event
 * @param {boolean} lit
 */
function setLight({ doors }, { card = "", owner = 0 }, lit) {
  const fits = doors.map((slot) => slot.color === colorOf(card) && slot.lit !== lit && (slot.seat ?? owner) === owner);
  const at = lit ? fits.indexOf(true) : fits.lastIndexOf(true);
  if (at >= 0) doors[at] = { ...doors[at], lit, goal: null, seat: owner };
  return at;
}

/**
 * @param {string[]} cards
 * @param {number} at
 */
function takeOut(cards, at) {
  if (at >= 0) cards.splice(at, 1);
  return at;
}
