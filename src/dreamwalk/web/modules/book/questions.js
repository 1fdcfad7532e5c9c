/** Paying for spells and casting them, and the pause before a draw that leaves time for one. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { tally } from "../../table/cards.js";
import { answer, legalMove, legalMoves } from "../../table/moves.js";
import { doorShape, nameOf } from "../../table/parts/card.js";
import { lookQuestion } from "../../table/questions/looks.js";
import { askPick, cardItem } from "../../table/questions/pick.js";
import { warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { icon } from "../../ui/art.js";
import { spellActions } from "./spells.js";

/** @import {Action, Asking, Question, Scene} from "../../table/types.js" */

/** @param {string} name */
const spellEmblem = (name) => h("div", { class: "emblem-spell" }, icon(`marks/spell-${name}`));

/** @type {Asking} */
export function askDraw(scene) {
  const nightmare = scene.table.facts.paused === "nightmare";
  const note = warnings(legalMove(scene.table, "draw"), scene) || (nightmare ? tell("draw.prophecy") : "");
  return {
    prompt: { text: tell(nightmare ? "draw.nightmare" : "draw.ask"), note },
    actions: [...spellActions(scene, false), answer(tell("draw.button"), ["draw"])],
  };
}

/** @type {Asking} Before the spell is cast, so that the player may still think better of it. */
export function askPayFirst(scene) {
  const { table, selection, controller } = scene;
  const { name, cost, move } =
    table.facts.spells.find((spell) => spell.name === selection.opened?.about) ?? table.facts.spells[0];
  const cancel = { key: "cancel", keys: ["escape"], label: say("shell.cancel"), run: () => controller.select({}) };
  return askPayment(scene, name, cost, move ? [move] : [], cancel);
}

/** @type {Asking} For a game that was saved between a spell and its payment. */
export function askPay(scene) {
  const { spell, owed } = scene.table.view.extra;
  return askPayment(scene, spell, owed, [], { key: "auto", label: tell("pay.auto"), moves: ["pay auto"] });
}

/** @type {(scene: Scene, name: string, count: number, leadingMoves: string[], other: Action) => Question} */
function askPayment(scene, name, count, leadingMoves, other) {
  return askPick(scene, {
    title: nameOf("spell"),
    look: { emblem: spellEmblem(name), heading: tell("pay.heading", { count }) },
    items: tally(scene.table.view.discard).map(([card, copies]) => ({
      ...cardItem(card),
      copies,
      moves: [`pay ${card}`],
    })),
    need: count,
    note: tell("pay.note", { name }),
    result: (cards) => ({ label: tell("pay.button"), moves: [...leadingMoves, ...cards.map((card) => `pay ${card}`)] }),
    others: [other],
  });
}

export const askParadox = lookQuestion({ term: "spell", tray: { verb: "put", exactlyOne: true }, beneath: true });

/** @type {Asking} */
export function askPlanning(scene) {
  const exchanges = (/** @type {number[]} */ ...places) =>
    legalMoves(scene.table, "exchange").filter(({ numbers }) => places.every((place) => numbers?.includes(place)));
  return askPick(scene, {
    title: nameOf("spell"),
    look: { emblem: spellEmblem("planning"), heading: tell("planning.heading") },
    items: scene.table.view.goals.map((color, at) => ({
      id: String(at + 1),
      label: tell("planning.goal", { place: at + 1, color }),
      art: [doorShape({ color, lit: false, goal: 1 }), h("span", { class: "goal-number next" }, at + 1)],
      moves: exchanges(at + 1).map(({ text }) => text),
    })),
    need: 2,
    note: tell("planning.note"),
    result(places) {
      const [move] = exchanges(...places.map(Number));
      if (!move) return { label: tell("planning.same"), moves: null };
      const [one, other] = move.numbers ?? [];
      return { label: tell("planning.button", { one, other }), moves: [move.text] };
    },
  });
}
