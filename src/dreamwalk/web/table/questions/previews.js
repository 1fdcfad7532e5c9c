/** Puts the facts about a move into words. */

import { sentences, term } from "../../core/words.js";
import { RUN_LENGTH } from "../cards.js";
import { allAnswers, movePart } from "../extensions.js";
import { nameOf } from "../parts/card.js";
import { about, tell, tellIfAny } from "../wording.js";

/** @import {Facts, Move, Scene} from "../types.js" */

/**
 * What else a move brings about, worst first.
 * @param {Move | undefined} move
 * @param {Scene} scene
 */
export function warnings(move, scene) {
  if (!move || move.wins) return "";
  const { fatal, erases, breaks } = move;
  return sentences(
    fatal && tell("warn.fatal"),
    ...allAnswers((extension) => extension.move?.(move, scene).warnings),
    erases && tell("warn.erases", { count: erases }),
    breaks && tell("warn.breaks", { ...breaks, all: RUN_LENGTH }),
  );
}

/** @type {(move: Move, scene: Scene) => string | undefined} How the player could still mend what is wrong with it. */
export const tip = (move, scene) => movePart(move, scene, "tip");

/** @param {Move} move */
export function gains({ door }) {
  return door?.outcome === "gained";
}

/**
 * What comes of a move that reaches for a Door with no Key.
 * @param {Move} move
 * @param {Scene} scene
 */
export function doorNote(move, scene) {
  const outcome = move.wins ? tell("door.outcome.wins") : tell(`fetch.${move.door?.outcome}`);
  return sentences(outcome, warnings(move, scene), !gains(move) && tip(move, scene));
}

/**
 * What playing or discarding a hand card would do.
 * @param {Move} move
 * @param {Scene} scene
 */
export function preview(move, scene) {
  const { verb, card, wins, door, run, look } = move;
  if (wins) return tell("play.wins");
  const own = movePart(move, scene, "preview");
  if (own) return own;
  if (verb === "discard" && !look) return tell("discard.plain", { card });
  if (verb === "discard") return tell(move.leads_to === "prophecy" ? "discard.key" : "discard.look", { count: look });
  if (door) return tell(`play.door.${door.outcome}`, door);
  return run?.count ? tell(run.count === 1 ? "play.starts" : "play.continues", run) : tell("play.plain", { card });
}

/**
 * What a card of the deck would be good for.
 * @param {Facts} facts
 * @param {string} card
 */
export function noteOn(facts, card) {
  const [note] = facts.notes[card] ?? [];
  return note ? tellIfAny(`notes.${note}`) : "";
}

/**
 * For a move that no extension knows. A catalog may have its words; otherwise they are made of its terms.
 * @param {Move} move
 */
export function moveLabel(move) {
  const { verb, name, card, other, source, side, numbers = [] } = move;
  const subjects = [name, card, other, side].flatMap((word) => (word ? term(word) : []));
  const values = { ...move };
  const own = tellIfAny(`moves.${verb}-${name}`, values) || tellIfAny(`moves.${verb}${card ? "-card" : ""}`, values);
  return sentences(
    own || [nameOf(verb), [...numbers, ...subjects].join(", ")].filter(Boolean).join(": "),
    source && `(${term(source)})`,
  );
}

/** @type {(move: Move, scene: Scene) => string} */
export function moveNote(move, scene) {
  return sentences(about(move.verb), move.door ? doorNote(move, scene) : warnings(move, scene));
}
