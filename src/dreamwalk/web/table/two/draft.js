/** How two players come by their cards: the draft from a pool, and the swap with a shared card. */

import { h } from "../../core/dom.js";
import { answer, legalMove, legalMoves, movesOfCard } from "../moves.js";
import { cardFace, nameOf } from "../parts/card.js";
import { choice } from "../parts/choices.js";
import { tell } from "../wording.js";

/** @import {Asking, Scene, Selection} from "../types.js" */

/**
 * The draft's cards. They lie where the Labyrinths will, and each keeps its place as the others go.
 * @param {Scene} scene
 */
export function pool(scene) {
  const { board, shown, question, selection } = scene;
  if (shown.view.step !== "draft") return null;
  const slots = board.pool.map((card, at) => {
    const attributes = {
      class: "pool-slot",
      "aria-label": card ? nameOf(card) : tell("hand.empty"),
      "aria-pressed": card && selection.slot === at,
      "data-item": card,
      tabindex: card ? null : -1,
      onclick: () => card && question?.tapPool?.(at),
    };
    const face = card
      ? cardFace(card, { key: card, "data-place": "pool", "data-at": at })
      : h("span", { class: "card-place" });
    return choice(scene, movesOfCard(shown, card), attributes, face);
  });
  const grid = { class: "pool-cards", role: "group", "data-place": "pool", "aria-label": tell("draft.title") };
  return h("div", { class: "pool" }, h("div", grid, slots));
}

/** @type {Asking} */
export function askDraft({ table, board, selection: { slot = -1 }, controller }) {
  const card = board.pool[slot];
  return {
    prompt: { text: tell("draft.ask"), note: tell("draft.note") },
    actions: [card ? answer(tell("draft.button", { card }), [`take ${card}`]) : answer(tell("draft.pick"), null)],
    tapPool: (at) => controller.select(at === slot ? {} : { slot: at }),
    selectionFor: ([text]) => ({ slot: board.pool.indexOf(legalMove(table, text)?.card ?? "") }),
  };
}

/**
 * A tap on an own card and one on a shared card, in either order, swap them.
 * @type {Asking}
 */
export function askSwap({ board: { hand, sources }, table, selection, controller }) {
  const keyAt = (/** @type {number} */ at) => (sources[at] === "hand" ? "slot" : "sharedSlot");
  const swappable = (/** @type {number} */ at) => hand[at] && ["hand", "shared"].includes(sources[at]);
  const lifted = [selection.slot, selection.sharedSlot].flatMap((at) => at ?? []);

  /** @param {Selection} picked */
  function swapOf({ slot = -1, sharedSlot = -1 }) {
    const move = `swap ${hand[slot]} ${hand[sharedSlot]}`;
    return answer(tell("swap.button"), table.view.legal.includes(move) ? [move] : null, tell("swap.same"));
  }

  const pass = { key: "pass", label: tell("swap.pass"), moves: ["pass"] };
  const prompts = [
    { text: tell("swap.ask"), note: tell("swap.how") },
    { text: tell(selection.slot === undefined ? "swap.after-shared" : "swap.after-own") },
    { text: swapOf(selection).why ?? tell("swap.these") },
  ];
  return {
    lifted,
    prompt: prompts[lifted.length],
    actions: lifted.length === 2 ? [pass, swapOf(selection)] : [{ ...pass, kind: "gold" }],
    refuses: (at) => !swappable(at),
    offers: (at) =>
      legalMoves(table, "swap")
        .filter(({ card, other }) => swappable(at) && hand[at] === (sources[at] === "hand" ? card : other))
        .map(({ text }) => text),
    tapHand(at) {
      if (!swappable(at)) return;
      const picked = { ...selection, [keyAt(at)]: selection[keyAt(at)] === at ? undefined : at };
      controller.select(picked);
      if (swapOf(picked).moves) controller.act(swapOf(picked));
    },
    selectionFor([text]) {
      const { card = "", other } = legalMove(table, text) ?? {};
      return other
        ? { slot: hand.indexOf(card), sharedSlot: hand.indexOf(other, sources.indexOf("shared")) }
        : undefined;
    },
  };
}
