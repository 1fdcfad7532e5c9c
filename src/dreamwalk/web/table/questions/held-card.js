import { isAt } from "../board.js";
import { answer, legalMoves } from "../moves.js";
import { tell } from "../wording.js";
import { warnings } from "./previews.js";

/** @import {Asking, Move, Scene} from "../types.js" */

/**
 * The control for a step that asks for one card of the hand, with the table in full view.
 * @param {string} topic The catalog's table with its `ask`, `note`, `button`, and `why` for a card that will not do.
 * @param {(move: Move, scene: Scene) => string} describe
 * @returns {Asking}
 */
export function heldCardQuestion(topic, describe) {
  return (scene) => {
    const { table, board, selection, controller } = scene;
    const { slot = -1 } = selection;
    const moves = legalMoves(table);
    const movesAt = (/** @type {number} */ at) => moves.filter((move) => isAt(board, at, move));
    const [move] = movesAt(slot);
    const why = tell(slot < 0 ? "turn.pick-first" : `${topic}.why`);
    return {
      prompt: move
        ? { text: describe(move, scene), note: warnings(move, scene) }
        : { text: tell(`${topic}.ask`), note: slot < 0 ? tell(`${topic}.note`) : why },
      actions: [answer(tell(`${topic}.button`), move ? [move.text] : null, why)],
      offers: (at) => movesAt(at).map(({ text }) => text),
      refuses: (at) => !movesAt(at).length,
      lifted: slot < 0 ? [] : [slot],
      tapHand: (at) => controller.select(at === slot ? {} : { slot: at }),
      selectionFor([text]) {
        const at = board.hand.findIndex((_, place) => movesAt(place)[0]?.text === text);
        return at < 0 ? undefined : { slot: at };
      },
    };
  };
}
