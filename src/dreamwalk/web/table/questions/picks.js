/** The steps that are answered by picking cards. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { tally, tell } from "../drawing.js";
import { CARDS, cardFace, doorShape, nameOf } from "../parts/card.js";
import { isForTwo, partnerOf, seatName } from "../together/seats.js";
import { balloon, moth, spell, struck } from "./emblems.js";
import { noteOn } from "./looks.js";
import { askPick } from "./pick.js";
import { movesOf, warnings } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */

/** @param {string} card */
function cardItem(card) {
  return { id: card, label: nameOf(card), art: cardFace(card) };
}

/**
 * @param {import("../types.js").Table} table
 * @param {string} door As a move names it.
 */
function ownerOf(table, door) {
  return isForTwo(table) ? seatName(table, door.startsWith("partner") ? partnerOf(table) : table.seat) : undefined;
}

/**
 * The deck's cards that a verb may name, in card order.
 * @param {Desk} desk
 * @param {string} verb
 */
function deckItems(desk, verb) {
  const { view, facts } = desk.scene().table;
  const offered = CARDS.filter((card) => view.legal.includes(`${verb} ${card}`));
  return offered.map((card) => ({ ...cardItem(card), copies: facts.counter.cards[card], note: noteOn(facts, card) }));
}

/** @type {(desk: Desk) => Question} */
export const askTower = (desk) =>
  askPick(desk, () => {
    const { view, facts } = desk.scene().table;
    const items = view.towers.map((card) => {
      const falling = facts.moves[`lose ${card}`];
      if (!falling) return { ...cardItem(card), why: tell("tower.holds") };
      const left = falling.aligns ? tell("tower.aligns") : tell("tower.leaves", { count: falling.chain ?? 0 });
      return { ...cardItem(card), note: sentences(left, warnings(falling)) };
    });
    return {
      title: nameOf("nightmare"),
      look: { ...moth(), heading: tell("tower.heading") },
      items,
      need: 1,
      note: tell("tower.note"),
      result: ([card]) => ({ label: tell("tower.button"), moves: [`lose ${card}`] }),
      others: [{ key: "spare", label: tell("tower.spare"), moves: ["spare"] }],
    };
  });

/** @type {(desk: Desk) => Question} */
export const askForfeit = (desk) =>
  askPick(desk, () => ({
    title: nameOf("premonition"),
    look: { ...struck(desk), heading: tell("forfeit.heading") },
    items: movesOf(desk, "lose").map(({ subject, name, facts }) => ({
      ...cardItem(name),
      id: subject,
      tag: ownerOf(desk.scene().table, subject),
      note: facts.reopens ? tell("nightmare.reopens") : "",
    })),
    need: 1,
    note: tell("forfeit.note"),
    result: ([door]) => ({
      label: tell("nightmare.door-button", { card: door.split(" ").at(-1) }),
      moves: [`lose ${door}`],
    }),
  }));

/** @type {(desk: Desk) => Question} */
export const askKeys = (desk) =>
  askPick(desk, () => {
    const items = deckItems(desk, "discard");
    const count = Math.min(
      desk.scene().table.view.extra.owed,
      items.reduce((sum, { copies }) => sum + copies, 0),
    );
    return {
      title: nameOf("premonition"),
      look: { ...struck(desk), heading: tell("keys.heading", { count }) },
      items,
      need: count,
      note: tell("keys.note"),
      result: (cards) => ({ label: tell("keys.button", { count }), moves: cards.map((card) => `discard ${card}`) }),
    };
  });

/** @type {(desk: Desk) => Question} */
export const askSeek = (desk) =>
  askPick(desk, () => ({
    title: nameOf("happy-dream"),
    look: { ...balloon(), heading: tell("seek.heading") },
    items: deckItems(desk, "put"),
    need: 1,
    note: tell("seek.note"),
    result: ([card]) => ({ label: tell("seek.button", { card }), moves: [`put ${card}`] }),
  }));

/** @type {(desk: Desk) => Question} */
export const askPay = (desk) =>
  askPick(desk, () => {
    const { discard, extra } = desk.scene().table.view;
    return {
      title: nameOf("spell"),
      look: { ...spell(extra.spell), heading: tell("pay.heading", { count: extra.owed }) },
      items: tally(discard).map(([card, copies]) => ({ ...cardItem(card), copies })),
      need: extra.owed,
      note: tell("pay.note", { name: extra.spell }),
      result: (cards) => ({ label: tell("pay.button"), moves: cards.map((card) => `pay ${card}`) }),
      others: [{ key: "auto", label: tell("pay.auto"), moves: ["pay auto"] }],
    };
  });

/** @type {(desk: Desk) => Question} */
export const askPlanning = (desk) =>
  askPick(desk, () => {
    const { goals, legal } = desk.scene().table.view;
    return {
      title: nameOf("spell"),
      look: { ...spell("planning"), heading: tell("planning.heading") },
      items: goals.map((color, at) => ({
        id: String(at + 1),
        label: tell("planning.goal", { place: at + 1, color }),
        art: [doorShape({ color, lit: false, goal: 1 }), h("span", { class: "wall-goal next" }, at + 1)],
      })),
      need: 2,
      note: tell("planning.note"),
      result(places) {
        const [one, other] = [...places].sort();
        const move = `exchange ${one} ${other}`;
        if (!legal.includes(move)) return { label: tell("planning.same"), moves: null };
        return { label: tell("planning.button", { one, other }), moves: [move] };
      },
    };
  });
