/** In a replay that was opened from a review: the chance at each turn, and the coach's word at each mistake. */

import { here } from "../../core/address.js";
import { sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { fetchReview, tryAgain } from "./api.js";
import { inBrief } from "./sides.js";
import { coach, figure, named, percent, said } from "./wording.js";

/** @import {Explained} from "../../transport/types.js" */

/**
 * @param {import("../../table/types.js").Controller} controller
 * @returns {Promise<import("../../table/addons.js").Addon | null>}
 */
export async function commentary(controller) {
  const { id, kind } = controller.table;
  if (kind === "expert") return expertsReasons(controller);
  if (!here().searchParams.has("review")) return null;
  const review = await fetchReview(id, controller.signal).catch(() => null);
  if (!review) return null;
  const turn = () => review.turns.findLast(({ position }) => position <= controller.table.position);
  const mistake = () =>
    [...review.mistakes, ...review.slips].find(({ position }) => position === controller.table.position);
  /** @type {(line: number, number: number) => {label: string, icon: string, run: () => unknown}} */
  const again = (line, number) => ({
    label: coach("review.again", { turn: number }),
    icon: "again",
    run: () => attempt(() => tryAgain(review, line)),
  });
  return {
    banner() {
      const chance = mistake()?.verdict.better.chance ?? turn()?.chance;
      return chance === undefined || controller.table.result ? null : percent(chance);
    },
    speech() {
      const made = controller.scene().question && mistake();
      if (!made) return null;
      return { ...inBrief(made.verdict), actions: [{ key: "again", round: true, ...again(made.line, made.turn) }] };
    },
    menu() {
      const shown = turn();
      const action = shown && again(shown.line, shown.number);
      return [action && { ...action, action: action.run }];
    },
  };
}

/**
 * Before each of the expert's moves, what it is about to do and why.
 * @param {import("../../table/types.js").Controller} controller
 * @returns {import("../../table/addons.js").Addon}
 */
function expertsReasons(controller) {
  /** @type {Map<number, Explained | null>} */
  const known = new Map();

  /** @param {number} position */
  async function learn(position) {
    if (known.has(position)) return;
    known.set(position, null);
    known.set(position, await call("explain_move", { game: controller.table.id, position }).catch(() => null));
    controller.refresh();
  }

  return {
    banner: () => coach("practice.expert"),
    ask(question) {
      for (const ahead of [0, 1]) learn(controller.table.position + ahead);
      return question;
    },
    speech() {
      const explained = controller.scene().question && known.get(controller.table.position);
      if (!explained) return null;
      const { side, plan } = explained;
      const text = coach("review.next-move", { move: named(side.decision), figure: figure(side, "chance") });
      return { text, note: sentences(said(side.reason), said(plan)) };
    },
  };
}
