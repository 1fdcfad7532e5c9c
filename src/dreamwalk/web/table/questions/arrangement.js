/** Looked-at cards in a row and a tray. A card is known by its place among them, since two may be equal. */

/**
 * @typedef {{verb: "discard" | "put", exactlyOne: boolean}} Tray It takes those to discard, or the one to go on top.
 * @typedef {{row: number[], apart: number[], held?: number}} Order `held` waits for a second tap.
 */

/**
 * The selected order if it is one of these cards, or else `usual`.
 * @param {number[]} usual
 * @param {import("../types.js").Selection} selection
 * @returns {Order}
 */
export function orderOf(usual, { row = [], apart = [], held }) {
  const ids = [...row, ...apart];
  const fits = ids.length === usual.length && usual.every((id) => ids.includes(id));
  return fits ? { row, apart, held } : { row: usual, apart: [] };
}

/**
 * The cards whose order the player knew lie as they did, and the rest follow.
 * @param {string[]} cards
 * @param {import("../types.js").GameEvent[]} log
 */
export function asTheyLay(cards, log) {
  const since = log.findLastIndex(({ target }) => target === "looking");
  const look = log.slice(log.findLastIndex(({ target }, at) => at < since && target !== "looking") + 1, since + 1);
  const left = [...cards.keys()];
  const known = look.flatMap(({ card, source }) => {
    const at = left.findIndex((id) => cards[id] === card);
    return source === "top" && at >= 0 ? left.splice(at, 1) : [];
  });
  return [...known, ...left];
}

/** @type {(order: Order, tray?: Tray) => boolean} */
export const lacksOne = ({ apart }, tray) => Boolean(tray?.exactlyOne) && !apart.length;

/** @type {(order: Order, id: number, tray?: Tray) => Order} */
export function tapped(order, id, tray) {
  const { row, apart, held } = order;
  if (lacksOne(order, tray)) return setApart(order, id, tray);
  if (held !== undefined && held !== id) return droppedOn(order, held, id, tray, true);
  if (apart.includes(id)) return putInRow(order, id, row.length);
  return held === id ? { row, apart } : { row, apart, held: id };
}

/**
 * With `trades`, two cards of the row trade places; otherwise the rest make room.
 * @type {(order: Order, id: number, other: number, tray: Tray | undefined, trades: boolean) => Order}
 */
export function droppedOn(order, id, other, tray, trades) {
  const at = order.row.indexOf(other);
  if (at < 0) return setApart(order, id, tray);
  return (order.row.includes(id) ? trades : tray?.exactlyOne) ? traded(order, id, other) : putInRow(order, id, at);
}

/** @type {(order: Order, id: number, tray?: Tray) => Order} */
export function setApart({ row, apart }, id, tray) {
  if (!tray || apart.includes(id)) return { row, apart };
  if (tray.exactlyOne && apart.length) return traded({ row, apart }, id, apart[0]);
  return { row: without(row, id), apart: [...apart, id] };
}

/** @type {(order: Order, cards: string[], tray?: Tray) => string[]} */
export function movesOf({ row, apart }, cards, tray) {
  return [...apart.map((id) => `${tray?.verb} ${cards[id]}`), ...row.map((id) => `put ${cards[id]}`)];
}

/**
 * The order that makes these moves. Cards that they leave out follow the others in the row.
 * @type {(moves: string[], cards: string[], tray?: Tray) => Order}
 */
export function orderFor(moves, cards, tray) {
  const left = [...cards.keys()];
  /** @type {Order} */
  const order = { row: [], apart: [] };
  for (const move of moves) {
    const spelled = (/** @type {string} */ verb) => left.findIndex((id) => move === `${verb} ${cards[id]}`);
    const [discarded, put] = [spelled("discard"), spelled("put")];
    const at = Math.max(discarded, put);
    if (at >= 0) (discarded >= 0 || lacksOne(order, tray) ? order.apart : order.row).push(...left.splice(at, 1));
  }
  return { ...order, row: [...order.row, ...left] };
}

/** @type {(ids: number[], id: number) => number[]} */
const without = (ids, id) => ids.filter((other) => other !== id);

/** @type {(order: Order, id: number, at: number) => Order} */
function putInRow({ row, apart }, id, at) {
  return { row: without(row, id).toSpliced(at, 0, id), apart: without(apart, id) };
}

/** @type {(order: Order, one: number, other: number) => Order} */
function traded({ row, apart }, one, other) {
  const counterpart = (/** @type {number} */ id) => (id === one ? other : id === other ? one : id);
  return { row: row.map(counterpart), apart: apart.map(counterpart) };
}
