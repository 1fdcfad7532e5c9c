/** The control for picking cards: one, or a given number. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { inCardOrder } from "../cards.js";
import { answer, legalMoves } from "../moves.js";
import { badge, cardFace, nameOf } from "../parts/card.js";
import { choice } from "../parts/choices.js";
import { stressed, tell, unstressed } from "../wording.js";
import { noteOn } from "./previews.js";

/** @import {Action, Look, Move, Question, Scene, Table} from "../types.js" */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} label
 * @property {import("../../core/dom.js").Child} art
 * @property {string[]} [moves] The legal moves that picking it may lead to.
 * @property {number} [copies] Shown, and the most that may be picked.
 * @property {string} [tag] Shown under it, such as whose it is.
 * @property {string} [note] What picking it means.
 * @property {string} [why] It may not be picked, for this reason.
 */

/**
 * @param {Scene} scene
 * @param {object} picking
 * @param {string} picking.title
 * @param {Look} picking.look
 * @param {Item[]} picking.items
 * @param {number} [picking.need]
 * @param {string} picking.note
 * @param {(picked: string[]) => {label: string, moves: string[] | null}} picking.result Asked once enough are picked.
 * @param {Action[]} [picking.others]
 * @param {string[]} [picking.usual] Those picked from the start.
 * @returns {Question}
 */
export function askPick(scene, { title, look, items, need = 1, note: usualNote, result, others = [], usual = [] }) {
  const { selection, controller } = scene;
  const picked = (selection.picked ?? usual).filter((id) => items.some((item) => item.id === id)).slice(0, need);
  const timesPicked = (/** @type {Item} */ item) => picked.filter((id) => id === item.id).length;
  const note = (need === 1 && items.find(timesPicked)?.note) || usualNote;
  const { label, moves } =
    picked.length < need ? { label: tell("pick.more", { count: need - picked.length }), moves: null } : result(picked);

  /** @param {Item} item */
  function tap(item) {
    if (item.why) return controller.act({ key: item.id, label: item.label, why: item.why });
    const isFull = timesPicked(item) >= Math.min(need, item.copies ?? 1);
    const next = isFull ? picked.filter((id) => id !== item.id) : [...picked, item.id];
    const oldest = next.findIndex((id) => id !== item.id);
    controller.select({ ...selection, picked: next.length > need ? next.toSpliced(oldest, 1) : next });
  }

  /** @param {Item} item */
  function button(item) {
    const { id, art, copies = 1, tag, why } = item;
    const times = timesPicked(item);
    const count = tag ?? (copies > 1 && (times && need > 1 ? `${times}/${copies}` : `×${copies}`));
    const states = {
      "aria-disabled": why ? true : null,
      "aria-pressed": times > 0,
      "aria-label": sentences(item.label, count),
    };
    const attributes = { class: "pick-item", "data-item": id, ...states, onclick: () => tap(item) };
    return choice(scene, item.moves ?? [], attributes, art, count && badge(count));
  }

  const grid = { class: ["pick", items.length > 8 && "many"], style: { "--count": String(items.length) } };
  return {
    title,
    prompt: { text: picked.length ? `${label}.` : look.heading, note: unstressed(note) },
    actions: [...others, answer(label, moves)],
    panel: { ...look, body: [h("div", grid, items.map(button)), h("p", { class: "pick-note" }, stressed(note))] },
    selectionFor(wanted) {
      const ids = wanted.flatMap((move) => items.flatMap((item) => (item.moves?.includes(move) ? item.id : [])));
      return ids.length ? { opened: selection.opened, picked: ids.slice(0, need) } : undefined;
    },
  };
}

/** @param {string} card */
export function cardItem(card) {
  return { id: card, label: nameOf(card), art: cardFace(card) };
}

/**
 * The card that a move names.
 * @param {Move} move
 */
export function moveItem({ text, card = "", source }) {
  return { ...cardItem(card), id: source ? `${source} ${card}` : card, moves: [text] };
}

/**
 * The deck's cards that a verb may name, in card order.
 * @param {Table} table
 * @param {string} verb
 */
export function deckItems(table, verb) {
  return inCardOrder(legalMoves(table, verb)).map((move) => {
    const { card = "" } = move;
    return { ...moveItem(move), copies: table.facts.counter.cards[card], note: noteOn(table.facts, card) };
  });
}
