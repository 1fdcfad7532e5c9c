/** Step `turn`: lift a card, then play or discard it. */

import { sentences } from "../../core/words.js";
import { heldAt } from "../board.js";
import { literal, tell } from "../drawing.js";
import { partnersLatest } from "../together/company.js";
import { isForTwo, partnerName } from "../together/seats.js";
import { discardPreview, playPreview, warnings } from "./previews.js";

/** @import {Action, Desk, Question} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askTurn(desk) {
  const { table, board } = desk.scene();
  const { facts } = table;
  let slot = -1;
  /** @type {string | null} */
  let aimed = null;
  const heldIn = (/** @type {number} */ at) => heldAt({ table, board }, at);
  const offers = (/** @type {number} */ at) => [...(heldIn(at)?.play ?? []), heldIn(at)?.discard ?? []].flat();
  const factsOf = (/** @type {string | null | undefined} */ move) => facts.moves[move ?? ""] ?? {};

  /** @returns {Action[]} Discarding first, then each way to play. */
  function actions() {
    const held = heldIn(slot);
    const discard = { key: "discard", label: tell("discard.button"), target: "discard" };
    /** @type {Action} */
    const play = { key: "play", label: tell("play.button"), kind: "gold" };
    if (!held?.discard) return [discard, play].map((action) => ({ ...action, why: tell("turn.pick-first") }));
    const plays = held.play.map((move) => {
      const target = move.match(/ (left|right)$/)?.[1] ?? "labyrinth";
      const end = held.play.length > 1 && { key: target, label: tell(`play.${target}`) };
      return { ...play, ...end, target, moves: [move] };
    });
    const refused = { ...play, target: "nowhere", why: refusal() };
    return [{ ...discard, moves: [held.discard] }, ...(plays.length ? plays : [refused])];
  }

  function refusal() {
    const held = heldIn(slot);
    return held?.why ? tell(`turn.why.${held.why}`, { symbol: held.card.split("-")[1] }) : "";
  }

  /** What the partner has just done, or in a first turn how to move. */
  function opening() {
    const latest = isForTwo(table) && partnersLatest(desk.scene(), 1);
    if (latest) return `${literal(partnerName(table))}: ${latest}`;
    if (table.view.extra.turn > 2) return "";
    return tell(matchMedia("(pointer: fine)").matches ? "turn.how-by-keys" : "turn.how");
  }

  /** @param {number} at */
  function lift(at) {
    slot = at;
    aimed = null;
    desk.chose();
  }

  return {
    actions,
    offers,
    prompt() {
      const held = heldIn(slot);
      if (!held) return { text: tell("turn.ask"), note: opening() };
      const discarding = factsOf(held.discard);
      if (aimed === "discard") return { text: discardPreview(held.card, discarding), note: warnings(discarding) };
      const otherwise = discarding.look ? discardPreview(held.card, discarding).replaceAll("*", "") : "";
      if (!held.play.length)
        return { text: refusal(), note: warnings(discarding) || otherwise || tell("turn.discard-instead") };
      const best = [...held.play].sort((one, other) => (factsOf(other).chain ?? 0) - (factsOf(one).chain ?? 0))[0];
      const move = held.play.find((play) => play.endsWith(` ${aimed}`)) ?? best;
      const end = held.play.length > 1 && tell(`play.at-${move.split(" ").at(-1)}`);
      return { text: sentences(end, playPreview(factsOf(move))), note: warnings(factsOf(move)) || otherwise };
    },
    lifted: () => (slot < 0 ? [] : [slot]),
    tapHand: (at) => board.hand[at] && lift(at === slot ? -1 : at),
    hold: lift,
    targets: () => Object.fromEntries(slot < 0 ? [] : actions().map((action) => [action.target, action])),
    aimed: () => aimed,
    aim(target) {
      if (target === aimed) return;
      aimed = target;
      desk.refresh();
    },
    propose([move]) {
      lift(board.hand.findIndex((_, at) => offers(at).includes(move)));
      this.aim?.(actions().find((action) => action.moves?.[0] === move)?.target ?? null);
    },
  };
}
