/** In a replay that was opened from a review: the chance at each turn, and the coach's word at each mistake. */

import { here } from "../../core/address.js";
import { sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { fetchReview, momentsOf, positionOf, tryAgain } from "./api.js";
import { inBrief } from "./sides.js";
import { coach, named, percent, said } from "./wording.js";

/** @import {Extension} from "../../table/extensions.js" */
/** @import {Table} from "../../table/types.js" */
/** @import {Explained} from "../../transport/types.js" */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Extension>}
 */
export async function reviewCommentary(id, signal) {
  const review = here().searchParams.has("review") && (await fetchReview(id, signal).catch(() => null));
  if (!review) return {};
  const turnAt = (/** @type {Table} */ table) =>
    review.turns.findLast(({ line }) => positionOf(review, line) <= table.position);
  const mistakeAt = (/** @type {Table} */ table) =>
    momentsOf(review).find(({ line }) => positionOf(review, line) === table.position);
  const again = (/** @type {number} */ turn) => ({ label: coach("review.again", { turn }), icon: "again" });
  return {
    banner({ table }) {
      const chance = mistakeAt(table)?.verdict.better.chance ?? turnAt(table)?.chance;
      return chance === undefined || table.result ? null : percent(chance);
    },
    speech({ table, question }) {
      const made = question && mistakeAt(table);
      if (!made) return null;
      const action = { key: "again", round: true, ...again(made.turn), run: () => tryAgain(review, made.line) };
      return { ...inBrief(made.verdict), actions: [action] };
    },
    menu({ table }) {
      const turn = turnAt(table);
      return [turn && { ...again(turn.number), action: () => attempt(() => tryAgain(review, turn.line)) }];
    },
  };
}

/**
 * Before each of the expert's moves, what it is about to do and why.
 * @type {Extension}
 */
export const expertsReasons = {
  banner: () => coach("practice.expert"),
  settled: ({ table: { id, position }, controller }) =>
    controller.learn("reason", call("explain_move", { game: id, position })),
  speech({ asides }) {
    /** @type {Explained | null} */
    const explained = asides.reason;
    if (!explained) return null;
    const { side, plan } = explained;
    const text = coach("review.next-move", { move: named(side.decision), chance: percent(side.chance) });
    return { text, note: sentences(said(side.reason), said(plan)) };
  },
};
