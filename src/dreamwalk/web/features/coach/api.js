/** What the page asks of the coach. */

import { call } from "../../transport/index.js";
import { enterGame } from "../../ui/starting.js";

/** @import {Hint, Takeaway, Moment, Review, Table, Verdict} from "../../transport/types.js" */

/** @type {(table: Table) => Promise<Hint>} It marks the game aided, as a verdict does. */
export const fetchHint = ({ id, seat, version }) => call("ask_hint", { game: id, seat, version });

/** @type {(table: Table, moves: string[]) => Promise<Verdict>} The moves are judged, not played. */
export const fetchVerdict = ({ id, seat, version }, moves) => call("ask_verdict", { game: id, seat, version, moves });

/**
 * The server holds each request for a moment, and then answers with the review or with how far it has come.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Review | null>} Null if the screen was left.
 */
export async function fetchReview(id, signal, onProgress) {
  while (!signal.aborted) {
    const { review, progress } = await call("show_review", { game: id });
    if (signal.aborted) break;
    if (review) return review;
    onProgress?.(progress);
  }
  return null;
}

/** @type {(review: Review) => Takeaway[]} */
export const lessonsOf = ({ account: { lesson, others } }) => (lesson ? [lesson, ...others] : others);

/** @type {(review: Review) => Moment[]} Every mistake and slip, the worst first. */
export const momentsOf = (review) =>
  lessonsOf(review)
    .flatMap(({ moments }) => moments)
    .sort((one, other) => other.verdict.grade - one.verdict.grade);

/** @type {(review: Review, line: number) => number} Where a replay stands before that line of the record. */
export const positionOf = ({ gesture_ends }, line) => gesture_ends.findLastIndex((end) => end <= line);

/** @type {(review: Review, line: number) => Promise<void>} Goes to a second try from that line. */
export const tryAgain = ({ id, version }, line) => enterGame(call("new_second_try", { game: id, version, line }));

/** @type {(review: Review) => Promise<{id: string}>} */
export const createExpertsGame = ({ id }) => call("new_experts_game", { game: id });
