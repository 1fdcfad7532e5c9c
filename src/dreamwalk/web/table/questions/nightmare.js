/** Step `nightmare`: what to lose to it. */

import { sentences } from "../../core/words.js";
import { slotsOf, wholeHand } from "../board.js";
import { colorOf, kindOf } from "../cards.js";
import { legalMoves } from "../moves.js";
import { cardFace, doorShape, nameOf } from "../parts/card.js";
import { tell } from "../wording.js";
import { fanned, heldCard, moth } from "./emblems.js";
import { askOptions } from "./options.js";
import { tip, warnings } from "./previews.js";

/** @import {Move, Scene} from "../types.js" */
/** @import {Option} from "./options.js" */

/** @type {import("../types.js").Asking} */
export function askNightmare(scene) {
  return askOptions(scene, {
    title: nameOf("nightmare"),
    look: { ...moth(), heading: tell("nightmare.heading") },
    options: [loseKey, loseDeck, loseHand, loseDoor].map((option) => option(scene)),
  });
}

/**
 * @param {Scene} scene
 * @returns {Option}
 */
function loseKey(scene) {
  const { table, board } = scene;
  const keys = legalMoves(table, "lose").filter(({ card }) => card && kindOf(card) === "key");
  const count = board.hand.filter((card) => card && kindOf(card) === "key").length;
  const ways = keys.map((move) => ({
    moves: [move.text],
    label: tell(move.source ? `nightmare.${move.source}-key-button` : "nightmare.key-button", move),
    note: warnings(move, scene) || tell(count > 1 ? "nightmare.key-note" : "nightmare.only-key", { ...move, count }),
    art: heldCard(move),
    slots: slotsOf(board, move),
  }));
  const art = fanned(keys.map(({ card = "" }) => cardFace(card)));
  return { title: tell("nightmare.key"), note: tell("nightmare.keys", { count }), art, ways };
}

/**
 * @param {Scene} scene
 * @returns {Option}
 */
function loseDeck(scene) {
  const { table } = scene;
  const { deck, top } = table.view;
  const ways = legalMoves(table, "lose")
    .filter(({ name }) => name === "deck")
    .map((move) => {
      const cost = tell("nightmare.deck-note", { cards: move.loses?.cards ?? 0, count: deck });
      return { moves: [move.text], label: tell("nightmare.deck-button"), note: lossNote(cost, move, scene) };
    });
  return { title: tell("nightmare.deck"), art: fanned([0, 1, 2].map((at) => cardFace(top[at] ?? "?"))), ways };
}

/**
 * @param {Scene} scene
 * @returns {Option}
 */
function loseHand(scene) {
  const slots = wholeHand(scene);
  const ways = legalMoves(scene.table, "lose")
    .filter(({ name }) => name === "hand")
    .map((move) => {
      const cost = tell("nightmare.hand-note", { count: move.loses?.cards ?? 0 });
      return { moves: [move.text], label: tell("nightmare.hand"), note: lossNote(cost, move, scene), slots };
    });
  return { title: tell("nightmare.hand"), art: fanned(slots.map((at) => cardFace(scene.board.hand[at] ?? "?"))), ways };
}

/**
 * @param {Scene} scene
 * @returns {Option}
 */
function loseDoor(scene) {
  const { table } = scene;
  const doors = legalMoves(table, "lose").filter(({ card }) => card && kindOf(card) === "door");
  const shape = (/** @type {Move} */ { card = "" }) => doorShape({ color: colorOf(card), lit: true, goal: null });
  const note = tell("nightmare.door-note", { count: table.view.doors[table.seat].length });
  const ways = doors.map((move) => ({
    moves: [move.text],
    label: tell("nightmare.door-button", move),
    note: warnings(move, scene) || sentences(note, tip(move, scene)),
    art: shape(move),
  }));
  return { title: tell("nightmare.door"), note, art: fanned(doors.map(shape)), ways };
}

/**
 * @param {string} cost
 * @param {Move} move
 * @param {Scene} scene
 */
function lossNote(cost, move, scene) {
  const count = move.loses?.keys;
  return sentences(cost, count && tell("nightmare.with-keys", { count }), warnings(move, scene));
}
