/** Moves an event's card on the board. */

import { isDeck } from "../board.js";

/** @import {Board, GameEvent} from "../types.js" */

/**
 * Takes an event's card from its source.
 * @param {Board} board
 * @param {GameEvent} event
 * @param {number[]} favored The slots that the player lifted, which tell equal cards apart.
 * @returns {number} Where in the source it lay.
 */
export function lift(board, event, favored) {
  const { card = "", source, owner = 0 } = event;
  if (isDeck(source)) board.deck -= 1;
  switch (source) {
    case "hand":
    case "shared":
    case "pool":
    case "partner":
    case "looking": {
      const { slots, places } = slotsOf(board, source);
      const first = places.filter((at) => source !== "looking" && favored.includes(at));
      const at = likeliest(slots, [...first, ...places], card);
      if (at >= 0) slots[at] = null;
      return at;
    }
    case "doors":
      return setLight(board, event, false);
    case "labyrinth":
      return takeOut(board.labyrinths[owner], board.labyrinths[owner].length - 1);
    case "top":
      return takeOut(board.top, likeliest(board.top, [...board.top.keys()], card));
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
export function lay(board, event, nth) {
  const { card = "", target, name, owner = 0 } = event;
  if (isDeck(target)) board.deck += 1;
  switch (target) {
    case "hand":
    case "shared":
    case "pool":
    case "partner": {
      const { slots, places } = slotsOf(board, target);
      const at = places.find((place) => !slots[place]) ?? -1;
      if (at >= 0) slots[at] = card;
      return at;
    }
    case "looking":
      if (!board.looking.some(Boolean)) board.looking = [];
      return board.looking.push(card) - 1;
    case "doors":
      return setLight(board, event, true);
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
 * @param {"hand" | "shared" | "pool" | "partner" | "looking"} place
 */
function slotsOf(board, place) {
  if (place === "shared") return { slots: board.hand, places: [...board.hand.keys()].slice(board.ownSlots) };
  const slots = board[place];
  return { slots, places: [...slots.keys()].slice(0, place === "hand" ? board.ownSlots : undefined) };
}

/**
 * Where a card lies, given that it, or what lies there, may be face down.
 * @param {(string | null)[]} cards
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
function setLight({ wall }, { card, owner = 0 }, lit) {
  const fits = wall.map((slot) => `${slot.color}-door` === card && slot.lit !== lit && (slot.seat ?? owner) === owner);
  const at = lit ? fits.indexOf(true) : fits.lastIndexOf(true);
  if (at >= 0) wall[at] = { ...wall[at], lit, goal: null, seat: owner };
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

/**
 * @param {string[]} cards
 * @param {number} at
 * @param {string} card
 */
function putIn(cards, at, card) {
  cards.splice(at, 0, card);
  return at;
}
