/** Who sits at a table for two, and what to call them. */

import { canSay, say } from "../../core/words.js";
import { literal, tell } from "../wording.js";

/** @import {Table} from "../../transport/types.js" */

/** @param {Table} table */
export function partnerOf(table) {
  return 1 - table.seat;
}

/** @param {Table} table Whether its other seat is for a person on another device. */
export function isApart({ seats }) {
  return seats.some(({ kind }) => kind === "partner" || kind === "open");
}

/** @param {Table} table Whether such a person has the seat. */
export function hasPartner({ seats }) {
  return seats.some(({ kind, left }) => kind === "partner" && !left);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function seatName({ seats, mode }, seat) {
  const { name, kind } = seats[seat];
  if (mode === "device") return name || tell("two.player", { number: seat + 1 });
  return (kind !== "you" && name) || tell(`two.names.${kind}`);
}

/** @param {Table} table */
export function partnerName(table) {
  return seatName(table, partnerOf(table));
}

/**
 * An event's sentence while it happens. The player's own come addressed to them already, so any other is the partner's.
 * On one device it is read by whoever has just moved.
 * @type {(said: {key: string, values: Record<string, unknown>}, table: Table, replaying: boolean) => string}
 */
export function withDoer({ key, values }, table, replaying) {
  const isOthers = table.seats.some(({ kind }) => kind !== "you");
  const voice = isOthers ? "partner" : table.mode === "device" && !replaying ? "you" : "told";
  const voiced = key.replace("log.told.", `log.${voice}.`);
  return say(canSay(voiced) ? voiced : key, { ...values, who: isOthers && literal(partnerName(table)) });
}

/** @param {Table} table */
export function whoseTurn(table) {
  const seat = table.cover ?? table.view?.seat ?? 0;
  const yours = seat === table.seat && table.mode !== "device";
  return yours ? tell("two.your-turn") : tell("two.turn-of", { name: seatName(table, seat) });
}
