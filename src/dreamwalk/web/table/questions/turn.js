/** Step `turn`: lift a card, then play or discard it. An extension's own move is shown first and then sent, likewise. */

import { sentences } from "../../core/words.js";
import { heldAt, isAt } from "../board.js";
import { kindOf } from "../cards.js";
import { firstAnswer, movePart } from "../extensions.js";
import { answer, legalMoves } from "../moves.js";
import { partnersLatest } from "../two/recap.js";
import { tell, tellIfAny, unstressed } from "../wording.js";
import { preview, tip, warnings } from "./previews.js";

/** @import {Action, Move, Question, Scene} from "../types.js" */

/** @param {Move} move */
const isOfACard = ({ verb }) => verb === "play" || verb === "discard";

/** @type {import("../types.js").Asking} */
export function askTurn(scene) {
  const { table, board, selection, controller } = scene;
  const moves = legalMoves(table);
  const slot = board.hand[selection.slot ?? -1] ? (selection.slot ?? -1) : -1;
  const movesAt = (/** @type {number} */ at) => moves.filter((move) => isOfACard(move) && isAt(board, at, move));
  const offerOf = (/** @type {Move | undefined} */ move) => move && firstAnswer(({ offer }) => offer?.(move, scene));
  const takingAway = (/** @type {number} */ at) => moves.find((move) => offerOf(move)?.slots?.includes(at));

  /** The chosen move, or where a card has no move of its own, the one that takes it away. */
  function offered() {
    if (slot >= 0) return movesAt(slot).length ? undefined : takingAway(slot);
    if (selection.chosen === undefined && !moves.some(isOfACard)) return takingAway(0);
    return moves.find(({ text }) => text === selection.chosen);
  }

  /** @type {Partial<Question>} */
  const ofTheHand = {
    offers: (at) => movesAt(at).map(({ text }) => text),
    tapHand: (at) => controller.select(at === slot ? { chosen: "" } : { slot: at }),
    selectionFor([text]) {
      const move = moves.find((one) => one.text === text);
      if (!move || !isOfACard(move)) return offerOf(move) && { chosen: text };
      return { slot: board.hand.findIndex((_, at) => isAt(board, at, move)), aimed: targetOf(move, scene) };
    },
  };
  const move = offered();
  const offer = offerOf(move);
  if (!move || !offer)
    return { ...ofTheHand, ...(slot < 0 ? askWhichCard(scene) : askWhatWith(scene, slot, movesAt(slot))) };
  const cancel = {
    key: "cancel",
    keys: ["escape"],
    label: tell("turn.cancel"),
    run: () => controller.select({ chosen: "" }),
  };
  return {
    ...ofTheHand,
    prompt: slot < 0 ? offer : { text: refusal(scene, slot), note: offer.note },
    actions: [cancel, answer(offer.label, [move.text])],
    lifted: slot < 0 ? offer.slots : [slot],
    drops: [],
  };
}

/** @type {(move: Move, scene: Scene) => string} */
const targetOf = (move, scene) =>
  move.verb === "play" ? (movePart(move, scene, "way")?.target ?? "labyrinth") : "discard";

/** @type {() => Action} */
const discardButton = () => ({ key: "discard", keys: ["d"], label: tell("discard.button"), target: "discard" });

/** @type {() => Action} */
const playButton = () => ({ key: "play", keys: ["p"], label: tell("play.button"), kind: "gold" });

/** @type {import("../types.js").Asking} */
function askWhichCard(scene) {
  const how = matchMedia("(pointer: fine)").matches ? "turn.how-by-keys" : "turn.how";
  return {
    prompt: {
      text: tell("turn.ask"),
      note: partnersLatest(scene, 1) || (scene.table.view.extra.turn > 2 ? "" : tell(how)),
    },
    actions: [discardButton(), playButton()].map((action) => ({ ...action, why: tell("turn.pick-first") })),
    drops: [],
    isOpening: true,
  };
}

/**
 * @param {Scene} scene
 * @param {number} slot The lifted card's.
 * @param {Move[]} moves
 * @returns {Question}
 */
function askWhatWith(scene, slot, moves) {
  const { aimed } = scene.selection;
  const why = refusal(scene, slot);
  const discard = moves.find(({ verb }) => verb === "discard");
  const plays = moves.filter(({ verb }) => verb === "play");
  const wayOf = (/** @type {Move} */ move) => (plays.length > 1 ? movePart(move, scene, "way") : undefined);
  const [best] = plays.toSorted((one, other) => (wayOf(other)?.worth ?? 0) - (wayOf(one)?.worth ?? 0));
  const play = plays.find((move) => targetOf(move, scene) === aimed) ?? best;

  const discarding = { ...discardButton(), ...(discard ? { moves: [discard.text] } : { why }) };
  const ways = plays.map((move) => {
    const way = wayOf(move);
    return {
      ...playButton(),
      ...(way && { key: way.target, label: way.label }),
      target: targetOf(move, scene),
      moves: [move.text],
    };
  });
  const playing = ways[plays.indexOf(play)] ?? { ...playButton(), target: "nowhere", why };
  const actions = [discarding, ...(ways.length ? ways : [playing])];
  const isDiscarding = discard && aimed === "discard";

  function prompt() {
    if (isDiscarding) return { text: preview(discard, scene), note: warnings(discard, scene) };
    const otherwise = discard?.look ? unstressed(preview(discard, scene)) : "";
    if (!play)
      return { text: why, note: discard && (warnings(discard, scene) || otherwise || tell("turn.discard-instead")) };
    // Where there is a tip the table stops at the search, so nothing is shuffled unasked.
    const mend = tip(play, scene);
    const note = warnings(mend ? { ...play, erases: 0 } : play, scene) || mend || otherwise;
    return { text: sentences(wayOf(play)?.preface, preview(play, scene)), note };
  }

  const proposal = isDiscarding ? discarding : playing;
  return { prompt: prompt(), actions, drops: actions, proposal, shortcuts: { p: playing }, lifted: [slot] };
}

/** @type {(scene: Scene, slot: number) => string} */
function refusal(scene, slot) {
  const held = heldAt(scene, slot);
  return held?.why ? tellIfAny(`turn.why.${held.why}`, { symbol: kindOf(held.card) }) || tell("turn.why.held") : "";
}
