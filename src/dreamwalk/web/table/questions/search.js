/** Step `search`, which the table plays by itself unless it has a reason to stop. */

import { icon } from "../../ui/art.js";
import { doorOf } from "../cards.js";
import { allAnswers } from "../extensions.js";
import { answer, legalMove, legalMoves } from "../moves.js";
import { cardFace, nameOf } from "../parts/card.js";
import { tell } from "../wording.js";
import { eye } from "./emblems.js";
import { askOptions } from "./options.js";
import { doorNote, gains, tip, warnings } from "./previews.js";

/** @import {Asking, Scene} from "../types.js" */
/** @import {Option} from "./options.js" */

/** @type {Asking} */
export function askSearch(scene) {
  if (searchOptions(scene).filter(({ ways }) => ways.length).length > 1) return askWhichDoor(scene);
  const [search] = legalMoves(scene.table, "search");
  const { door = { color: "", outcome: "gained" } } = search;
  const pass = { key: "pass", label: tell("search.pass"), moves: ["pass"] };
  const go = answer(tell("search.button"), [search.text]);
  // Gold is for the move that gains something.
  const isWorthIt = gains(search) || (door.outcome === "absent" && tip(search, scene));
  return {
    prompt: { text: tell(`search.${door.outcome}`, door), note: tip(search, scene) || warnings(search, scene) },
    actions: [
      { ...pass, kind: isWorthIt ? undefined : "gold" },
      { ...go, kind: isWorthIt ? "gold" : undefined },
    ],
  };
}

/**
 * Where the run has more ways to a Door than its own search. One that gains a Door is chosen from the start.
 * @type {Asking}
 */
function askWhichDoor(scene) {
  const { table } = scene;
  const moves = [...legalMoves(table, "search"), ...legalMoves(table)];
  const label = tell("search.pass");
  const pass = { moves: ["pass"], label, note: warnings(legalMove(table, "pass"), scene) || tell("search.pass-note") };
  return askOptions(scene, {
    title: tell("search.title"),
    look: { ...eye(), heading: tell("search.heading") },
    options: deckOptions(scene),
    last: [{ title: label, art: icon("close"), ways: [pass] }],
    usual: (moves.find((move) => move.wins) ?? moves.find(gains))?.text,
  });
}

/**
 * Every way to fetch a Door, for a step that goes on as a search does.
 * @param {Scene} scene
 */
export function searchOptions(scene) {
  return [...deckOptions(scene), ...allAnswers((extension) => extension.options?.search?.(scene))];
}

/** @type {(scene: Scene) => Option[]} */
function deckOptions(scene) {
  return legalMoves(scene.table, "search").map((move) => {
    const card = move.card ?? doorOf(move.door?.color ?? "");
    const way = { moves: [move.text], label: tell("search.for", { card }), note: doorNote(move, scene) };
    return { title: nameOf(card), art: cardFace(card), ways: [way] };
  });
}
