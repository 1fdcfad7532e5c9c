/** What lies where on the screen: a view, plus the order and the slots that only the eye cares about. */

/** @import {Board, GameEvent, Table} from "./types.js" */

const HAND_SLOTS = 5;
const DECK_PLACES = ["deck", "top", "bottom"];

/** @param {string | undefined} place */
export function isDeck(place) {
  return DECK_PLACES.includes(place ?? "");
}

/**
 * @param {Table} table
 * @param {{hand: (string | null)[], discard: string[]}} before Cards stay where they were in these.
 * @returns {Board}
 */
export function boardOf({ view, facts }, before) {
  return {
    hand: inSlots(before.hand, view.hand, HAND_SLOTS),
    labyrinths: view.labyrinths.map((cards) => [...cards]),
    wall: facts.wall.map((slot) => ({ ...slot })),
    towers: [...view.towers],
    premonitions: [...view.premonitions],
    deck: view.deck,
    top: [...view.top],
    bottom: [...view.bottom],
    drawn: view.drawn ? [view.drawn] : [],
    looking: [...view.looking],
    discard: inOrder(before.discard, view.discard),
    limbo: [...view.limbo],
    removed: [...view.removed],
  };
}

/**
 * The board before anything was dealt.
 * @param {Board} board Just after the deal.
 * @returns {Board}
 */
export function undealt(board) {
  return { ...board, hand: board.hand.map(() => null), deck: board.deck + board.hand.filter(Boolean).length };
}

/**
 * Takes an event's card from its source.
 * @param {Board} board
 * @param {GameEvent} event
 * @param {number} [favored] The hand slot to take from, if it holds that card.
 * @returns {number} Where in the source it lay.
 */
export function lift(board, { card = "", source, owner = 0 }, favored = -1) {
  if (isDeck(source)) board.deck -= 1;
  switch (source) {
    case "hand":
    case "looking": {
      const slots = board[source];
      const at = source === "hand" && slots[favored] === card ? favored : slots.indexOf(card);
      if (at >= 0) slots[at] = null;
      return at;
    }
    case "doors":
      return setLight(board, card, false);
    case "labyrinth":
      return takeOut(board.labyrinths[owner], board.labyrinths[owner].length - 1);
    case "top":
      return takeOut(board.top, board.top.indexOf(card));
    case "bottom":
    case "towers":
    case "drawn":
    case "discard":
    case "limbo":
    case "removed":
      return takeOut(board[source], board[source].lastIndexOf(card));
    default:
      return -1;
  }
}

/**
 * Lays an event's card on its target.
 * @param {Board} board
 * @param {GameEvent} event
 * @param {number} nth How many cards of the same batch were laid before it.
 * @returns {number} Where in the target it lies.
 */
export function lay(board, { card = "", target, name, owner = 0 }, nth) {
  if (isDeck(target)) board.deck += 1;
  switch (target) {
    case "hand": {
      const at = board.hand.indexOf(null);
      if (at >= 0) board.hand[at] = card;
      return at;
    }
    case "looking":
      if (!board.looking.some(Boolean)) board.looking = [];
      return board.looking.push(card) - 1;
    case "doors":
      return setLight(board, card, true);
    case "labyrinth":
      return board.labyrinths[owner].push(card) - 1;
    case "top":
      return putIn(board.top, nth, card);
    case "towers":
      return putIn(board.towers, name === "left" ? 0 : board.towers.length, card);
    case "bottom":
    case "drawn":
    case "discard":
    case "limbo":
    case "removed":
      return board[target].push(card) - 1;
    default:
      return -1;
  }
}

/**
 * @param {Board} board
 * @param {string} door
 * @param {boolean} lit
 */
function setLight({ wall }, door, lit) {
  const fits = wall.map((slot) => `${slot.color}-door` === door && slot.lit !== lit);
  const at = lit ? fits.indexOf(true) : fits.lastIndexOf(true);
  if (at >= 0) wall[at] = { ...wall[at], lit, goal: null };
  return at;
}

/**
 * @param {(string | null)[]} slots
 * @param {string[]} cards
 * @param {number} size
 */
function inSlots(slots, cards, size) {
  const left = [...cards];
  const kept = Array.from({ length: size }, (_, at) => claim(left, slots[at]));
  return kept.map((card) => card ?? left.shift() ?? null);
}

/**
 * @param {string[]} order
 * @param {string[]} cards
 */
function inOrder(order, cards) {
  const left = [...cards];
  const kept = order.filter((card) => claim(left, card));
  return [...kept, ...left];
}

/**
 * @param {string[]} cards
 * @param {string | null | undefined} card
 */
function claim(cards, card) {
  return card && takeOut(cards, cards.indexOf(card)) >= 0 ? card : null;
}

/**
 * @param {string[]} cards
 * @param {number} at
 */
function takeOut(cards, at) {
  if (at >= 0) cards.splice(at, 1);
  return at;
}

/**
 * @param {string[]} cards
 * @param {number} at
 * @param {string} card
 */
function putIn(cards, at, card) {
  cards.splice(at, 0, card);
  return at;
}
