/** Lays a view out as a board. */

import { extensions } from "./extensions.js";

/** @import {Board, Table} from "./types.js" */
/** @typedef {(string | null)[]} Slots */

const DECK_PLACES = ["deck", "top", "bottom"];

/** @param {string | undefined} place */
export function isDeck(place) {
  return DECK_PLACES.includes(place ?? "");
}

/**
 * @param {Table} table
 * @param {Partial<Board>} before Cards stay where they were in this.
 * @returns {Board}
 */
export function boardOf(table, before) {
  const { view, seat } = table;
  const board = {
    seat,
    ...heldCards(table, before),
    labyrinths: view.labyrinths.map((cards) => [...cards]),
    doors: groupedDoors(table),
    deck: view.deck,
    top: [...view.top],
    bottom: [...view.bottom],
    drawn: view.drawn ? [view.drawn] : [],
    looking: [...view.looking],
    discard: inOrder(before.discard ?? [], view.discard),
    limbo: [...view.limbo],
    zones: {},
  };
  for (const extension of extensions()) extension.board?.(board, table, before);
  return board;
}

/**
 * With two players the shared cards follow the own ones, and until the draft is over they are its pool.
 * @param {Table} table
 * @param {Partial<Board>} before
 */
function heldCards({ view, facts, seat }, { hand = [], partner = [], pool = [], seat: seatBefore = seat }) {
  const { hand_size: size, own_cards: ownSize = size, pool_size: poolSize = 0 } = facts;
  const [own, theirs] = seatBefore === seat ? [hand, partner] : [partner, hand];
  const drafting = view.step === "draft";
  // Hidden cards that were seen on their way into the partner's hand stay face up.
  const seen = view.partner.map((card, at) => (card === "?" ? (view.extra.partner_known[at] ?? card) : card));
  return {
    hand: [
      ...inSlots(own, view.hand, ownSize),
      ...inSlots(hand.slice(ownSize), drafting ? [] : view.shared, size - ownSize),
    ],
    sources: Array.from({ length: size }, (_, at) => String(at < ownSize ? "hand" : "shared")),
    partner: inSlots(theirs, seen, poolSize && ownSize),
    pool: inSlots(pool, drafting ? view.shared : [], poolSize),
  };
}

/**
 * A Door stands by the others of its color, or with two players by those of its player, one's own first.
 * @param {Table} table
 */
function groupedDoors({ facts, seats, seat }) {
  const doors = facts.doors.map((slot) => ({ ...slot, group: seats.length > 1 ? slot.seat : slot.color }));
  return seats.length > 1 ? doors.sort((one, other) => Number(other.seat === seat) - Number(one.seat === seat)) : doors;
}

/**
 * The board before anything was dealt.
 * @param {Board} board Just after the deal.
 * @returns {Board}
 */
export function undealt(board) {
  const { hand, pool, deck } = board;
  const dealt = [...hand, ...pool].filter(Boolean).length;
  return { ...board, hand: hand.map(() => null), pool: pool.map(() => null), deck: deck + dealt };
}

/**
 * Whether a move, or anything else that names a card and its source, means the card in this hand slot.
 * @param {Board} board
 * @param {number} at
 * @param {{card?: string, source?: string | null}} named
 */
export function isAt({ hand, sources }, at, { card, source }) {
  return hand[at] === card && sources[at] === (source ?? "hand");
}

/**
 * The first hand slot that holds such a card, as a list.
 * @param {Board} board
 * @param {{card?: string, source?: string | null}} named
 */
export function slotsOf(board, named) {
  return [...board.hand.keys()].filter((at) => isAt(board, at, named)).slice(0, 1);
}

/**
 * The slots of the cards that go when the hand is discarded.
 * @param {{shown: Table, board: Board}} scene
 */
export function wholeHand(scene) {
  return [...scene.board.hand.keys()].filter((at) => heldAt(scene, at)?.in_hand);
}

/**
 * What the rules say of the card in a hand slot.
 * @param {{shown: Table, board: Board}} scene
 * @param {number} at
 */
export function heldAt({ shown, board }, at) {
  return shown.facts.hand.find((held) => isAt(board, at, held));
}

/**
 * Lays cards in slots, each in the one that it had.
 * @param {Slots} slots
 * @param {string[]} cards
 * @param {number} size
 */
export function inSlots(slots, cards, size) {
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
  return card && cards.includes(card) ? cards.splice(cards.indexOf(card), 1)[0] : null;
}
