/** One player's side of a table for two: who they are, their Doors and their Labyrinth. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { picture } from "../../ui/art.js";
import { colorOf, doorOf, doorsIn } from "../cards.js";
import { cardFace, doorShape, listed } from "../parts/card.js";
import { describeLabyrinth, labyrinth, runStatus } from "../parts/labyrinth.js";
import { roadEnd } from "../parts/strip.js";
import { spokenAs, tell } from "../wording.js";
import { openPartner } from "./recap.js";
import { partnerOf, seatName } from "./seats.js";

/** @import {DoorSlot, Scene, Table} from "../types.js" */

/**
 * @param {Scene} scene
 * @param {boolean} own The partner's also shows their cards, and folds to one strip where room is short.
 */
export function side(scene, own) {
  const { board, table, shown, controller } = scene;
  const seat = own ? shown.seat : partnerOf(shown);
  const [laid, run] = [board.labyrinths[seat], table.facts.runs[seat]];
  const name = seatName(shown, seat);
  const presence = presenceOf(shown, seat);
  const status = own ? runStatus(run) || tell("count", { count: laid.length }) : tell(`two.status.${presence}`);
  const green = shown.mode === "device" ? seat === 1 : !own;
  const cards = board.partner.map((card, at) =>
    h("span", null, card && cardFace(card, { key: card, "data-place": "partner", "data-at": at })),
  );
  const head = spokenAs(
    sentences(
      `${name}, ${status}.`,
      describeDoorsOf(board.doors, seat),
      !own && board.partner.some(Boolean) && `${tell("two.their-cards")}: ${listed(board.partner)}`,
      !own && describeLabyrinth(laid, run),
    ),
    h(
      "span",
      { class: "side-who" },
      h("span", { class: "side-face" }, picture(green ? "table/walker-partner" : "scenes/walker")),
      h("span", { class: "side-words" }, h("b", { class: "serif" }, name), h("span", null, status)),
    ),
    !own && h("span", { class: "side-cards", "data-place": "partner" }, cards),
    h(
      "span",
      { class: "side-end", "data-place": own ? null : "labyrinth", "data-owner": seat },
      !own && roadEnd(laid, run),
    ),
    h(
      "span",
      { class: "side-doors" },
      doorsIn(shown.rules).map((card) => doorsOfAKind(board.doors, seat, card)),
    ),
  );
  return h(
    "div",
    { class: ["side", own ? "own" : "partner"], "data-presence": presence, "data-running": run.count > 0 },
    own
      ? h("div", { class: "side-head" }, head)
      : h("button", { class: "side-head", onclick: () => openPartner(controller) }, head),
    labyrinth(scene, seat),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function presenceOf({ seats, view, result, allows }, seat) {
  const { kind, present } = seats[seat];
  if (kind === "open") return "open";
  if (allows.travels && kind === "partner") return "afar"; // Nobody knows if they are at the table.
  if (!present) return "away";
  if (result) return "here";
  return view.seat === seat ? "playing" : "waiting";
}

/**
 * @param {DoorSlot[]} slots
 * @param {number} seat
 */
function describeDoorsOf(slots, seat) {
  const doors = slots.filter((slot) => slot.lit && slot.seat === seat).map((slot) => doorOf(slot.color));
  return doors.length ? tell("doors.gained", { doors }) : tell("two.no-doors");
}

/**
 * The player's share of one color, and behind it the odd Door that either may gain, unless the other has it.
 * @param {DoorSlot[]} slots
 * @param {number} seat
 * @param {string} card
 */
function doorsOfAKind(slots, seat, card) {
  const color = colorOf(card);
  const all = [...slots.keys()].filter((at) => slots[at].color === color);
  const gainedBy = (/** @type {number} */ who) => all.filter((at) => slots[at].lit && slots[at].seat === who);
  const count = Math.min(Math.ceil(all.length / 2), all.length - gainedBy(1 - seat).length);
  return Array.from({ length: count }, (_, nth) => {
    const at = gainedBy(seat)[nth];
    const place = { "data-place": "doors", "data-owner": seat, "data-at": at };
    return h(
      "span",
      { class: ["side-door", nth > 0 && "behind"], ...place, "data-explain": card },
      doorShape({ color, lit: false, goal: null }),
      at !== undefined && h("span", { class: "door-light" }, doorShape({ color, lit: true, goal: null })),
    );
  });
}
