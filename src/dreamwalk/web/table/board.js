/** What lies where on the screen: a view, plus the order and the slots that only the eye cares about. */

/** @import {Board, GameEvent, Table} from "./types.js" */
/** @typedef {(string | null)[]} Slots */

const HAND_SLOTS = 5;
const OWN_SLOTS_FOR_TWO = 3;
const POOL_SLOTS = 8;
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
export function boardOf({ view, facts, seat, seats }, { hand = [], partner = [], pool = [], discard = [] }) {
  const ownSlots = seats.length > 1 ? OWN_SLOTS_FOR_TWO : HAND_SLOTS;
  const drafting = view.step === "draft";
  const wall = facts.wall.map((slot) => ({ ...slot }));
  if (!facts.spells.length) wall.sort((one, other) => Number(other.seat === seat) - Number(one.seat === seat));
  return {
    seat,
    ownSlots,
    hand: [
      ...inSlots(hand, view.hand, ownSlots),
      ...inSlots(hand.slice(ownSlots), drafting ? [] : view.shared, HAND_SLOTS - ownSlots),
    ],
    partner: inSlots(partner, partnersCards(view), OWN_SLOTS_FOR_TWO),
    pool: inSlots(pool, drafting ? view.shared : [], POOL_SLOTS),
    labyrinths: view.labyrinths.map((cards) => [...cards]),
    wall,
    towers: [...view.towers],
    premonitions: [...view.premonitions],
    deck: view.deck,
    top: [...view.top],
    bottom: [...view.bottom],
    drawn: view.drawn ? [view.drawn] : [],
    looking: [...view.looking],
    discard: inOrder(discard, view.discard),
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
  const { hand, pool, deck } = board;
  const dealt = [...hand, ...pool].filter(Boolean).length;
  return { ...board, hand: hand.map(() => null), pool: pool.map(() => null), deck: deck + dealt };
}

/**
 * The same cards in the same slots, from the other seat.
 * @param {Board} board
 * @returns {Board}
 */
export function turnedRound(board) {
  const { hand, partner, ownSlots } = board;
  return { ...board, hand: [...partner, ...hand.slice(ownSlots)], partner: hand.slice(0, ownSlots) };
}

/**
 * A hand card as moves name it.
 * @param {Board} board
 * @param {number} at
 */
export function spelledAt({ hand, ownSlots }, at) {
  return hand[at] && (at < ownSlots ? hand[at] : `shared ${hand[at]}`);
}

/**
 * What the server says of the card in a hand slot.
 * @param {{table: Table, board: Board}} scene
 * @param {number} at
 */
export function heldAt({ table, board }, at) {
  return table.facts.hand.find(({ card, shared }) => card === board.hand[at] && shared === at >= board.ownSlots);
}

/**
 * The screen has two places more than the engine: the partner's cards, and the draft's pool.
 * @param {GameEvent} event
 * @param {number} seat Whose hand lies at the bottom.
 * @returns {GameEvent}
 */
export function onScreen(event, seat) {
  const placed = (/** @type {string | undefined} */ place) => {
    if (place === "hand" && event.owner !== seat) return "partner";
    return place === "shared" && event.turn === 0 ? "pool" : place;
  };
  return { ...event, source: placed(event.source), target: placed(event.target) };
}

/**
 * The engine has no event for the pool's last cards becoming the shared ones, since there they never move.
 * @param {Table} earlier
 * @param {Table} later
 * @returns {GameEvent[]}
 */
export function leftovers(earlier, later) {
  if (earlier.view.step !== "draft" || later.view.step === "draft") return [];
  return later.view.shared.map((card) => ({ kind: "card", seat: 0, turn: 1, card, source: "pool", target: "shared" }));
}

/**
 * Hidden cards that were seen on their way into the partner's hand stay face up.
 * @param {Table["view"]} view
 */
function partnersCards({ partner, extra }) {
  return partner.map((card, at) => (card === "?" ? (extra.partner_known[at] ?? card) : card));
}

/**
 * @param {Slots} slots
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
  return card && cards.includes(card) ? cards.splice(cards.indexOf(card), 1)[0] : null;
}
