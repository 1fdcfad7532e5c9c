/** The one place that gives each step its control, and so each move its way in. */

import { askDoor, askNightmare } from "./drawn.js";
import { askHappyDream, askResolve } from "./dreams.js";
import { askEnding } from "./ending.js";
import { askLook } from "./looks.js";
import { askDraw, askSearch } from "./pauses.js";
import { askForfeit, askKeys, askPay, askPlanning, askSeek, askTower } from "./picks.js";
import { askDraft, askSwap, askToHandOver, askToWait } from "./together.js";
import { askTurn } from "./turn.js";

/** @import {Desk, Question} from "../types.js" */

/** @type {Record<string, (desk: Desk) => Question>} */
const QUESTIONS = {
  turn: askTurn,
  search: askSearch,
  draw: askDraw,
  door: askDoor,
  nightmare: askNightmare,
  "happy-dream": askHappyDream,
  resolve: askResolve,
  prophecy: askLook,
  order: askLook,
  foresee: askLook,
  paradox: askLook,
  bottom: askLook,
  tower: askTower,
  forfeit: askForfeit,
  keys: askKeys,
  seek: askSeek,
  pay: askPay,
  planning: askPlanning,
  draft: askDraft,
  swap: askSwap,
};

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function ask(desk) {
  const { result, view, cover } = desk.scene().table;
  if (result) return askEnding(desk);
  if (cover !== null) return askToHandOver(desk);
  return view.legal.length ? QUESTIONS[view.step](desk) : askToWait(desk);
}
