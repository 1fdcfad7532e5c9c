/** Puts the server's facts about a move into words. */

import { sentences } from "../../core/words.js";
import { tell } from "../drawing.js";

/** @import {Action, Desk, MoveFacts} from "../types.js" */

/**
 * What else a move brings about, worst first.
 * @param {MoveFacts} facts
 */
export function warnings({ fatal, wins, sets_off: names, erases, breaks, unaligns }) {
  if (wins) return "";
  return sentences(
    fatal && tell("warn.fatal"),
    names?.length && tell("warn.sets-off", { names }),
    erases && tell("warn.erases", { count: erases }),
    breaks && tell("warn.breaks", breaks),
    unaligns && tell("warn.unaligns"),
  );
}

/**
 * For a Door that misses its Goal, while a spell could still bring that Goal forward.
 * @param {Desk} desk
 * @param {MoveFacts} facts
 */
export function planningTip(desk, { door }) {
  const { spells } = desk.scene().table.facts;
  const canPlan = spells.some(({ name, move }) => name === "planning" && move);
  return canPlan && door?.outcome === "goal" && tell("warn.planning");
}

/** @param {MoveFacts} facts */
export function playPreview({ wins, door, run, aligns, chain }) {
  if (wins) return tell("play.wins");
  if (door) return tell(`play.door.${door.outcome}`, door);
  if (run) return tell(run.count === 1 ? "play.starts" : "play.continues", run);
  return aligns ? tell("play.aligns") : tell("play.tower", { count: chain ?? 1 });
}

/**
 * @param {string} card
 * @param {MoveFacts} facts
 */
export function discardPreview(card, { look }) {
  if (!look) return tell("discard.plain", { card });
  return tell(card.endsWith("key") ? "discard.key" : "discard.tower", { count: look });
}

/** @param {string} move */
function subjectOf(move) {
  return move.slice(move.indexOf(" ") + 1);
}

/**
 * What a move names: one card, such as "partner red-door", or the two places of an exchange.
 * @param {string} move
 */
export function subjectsOf(move) {
  return move.startsWith("exchange") ? subjectOf(move).split(" ") : [subjectOf(move)];
}

/**
 * The legal moves that begin with a verb, each with all that follows it and the card or name that it ends in.
 * @param {Desk} desk
 * @param {string} verb
 */
export function movesOf(desk, verb) {
  const { view, facts } = desk.scene().table;
  return view.legal
    .filter((move) => move.startsWith(`${verb} `))
    .map((move) => ({
      move,
      subject: subjectOf(move),
      name: move.slice(move.lastIndexOf(" ") + 1),
      facts: facts.moves[move] ?? {},
    }));
}

/**
 * The legal moves that name a card or a place, as `data-offers` lists them.
 * @param {Desk} desk
 * @param {string} word
 */
export function offersOf(desk, word) {
  return desk
    .scene()
    .table.view.legal.filter((move) => subjectsOf(move).includes(word))
    .join(", ");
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
