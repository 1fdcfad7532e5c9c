/** The legal moves, each with its fields and what it would do, and the buttons that send them. */

/** @import {Action, Move, Question, Table} from "./types.js" */

/**
 * @param {Table} table
 * @param {string} [verb] Only those with this verb.
 * @returns {Move[]}
 */
export function legalMoves({ view, facts }, verb) {
  const moves = view.legal.map((text) => ({ ...facts.moves[text], text }));
  return verb ? moves.filter((move) => move.verb === verb) : moves;
}

/**
 * @param {Table} table
 * @param {string} text
 */
export function legalMove(table, text) {
  return legalMoves(table).find((move) => move.text === text);
}

/**
 * The legal moves that name a card.
 * @param {Table} table
 * @param {string | null} card
 */
export function movesOfCard(table, card) {
  return legalMoves(table).flatMap((move) => (move.card === card ? move.text : []));
}

/**
 * Whether two lists make the same gesture. The page spells out a look's last card, which the engine lays by itself, so
 * one may be the longer.
 * @param {string[]} one
 * @param {string[]} other
 */
export function agree(one, other) {
  return one.slice(0, other.length).every((move, at) => move === other[at]);
}

/**
 * The gold button: it names the move, or while there is none, what is missing.
 * @param {string} label
 * @param {string[] | null} moves
 * @param {string} [why]
 * @returns {Action}
 */
export function answer(label, moves, why = label) {
  return { key: "answer", label, kind: "gold", ...(moves ? { moves } : { why }) };
}

/** @type {(question: Question | null, moves: string[]) => Action | undefined} The button that now sends them. */
export const buttonFor = (question, moves) =>
  question?.actions.find((action) => action.moves && agree(action.moves, moves));

/** @type {(question: Question | null, moves: string[]) => boolean} Whether its controls lead to them. */
export const reaches = (question, moves) => Boolean(buttonFor(question, moves) ?? question?.selectionFor?.(moves));
