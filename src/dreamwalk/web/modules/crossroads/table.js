/** Crossroads, Dead Ends and the Escape at the table. */

import { sentences } from "../../core/words.js";
import { wholeHand } from "../../table/board.js";
import { colorOf } from "../../table/cards.js";
import { cardExplanation } from "../../table/explanations.js";
import { legalMove } from "../../table/moves.js";
import { nameOf } from "../../table/parts/card.js";
import { gains, warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";

/** @import {Move, Scene} from "../../table/types.js" */

const WILD = "wild";

/**
 * @param {Move} move
 * @param {Scene} scene
 */
function escapeOffer(move, scene) {
  const slots = wholeHand(scene);
  const count = slots.filter((at) => scene.board.hand[at] !== "dead-end").length;
  const keys = move.loses?.keys;
  const note = sentences(
    count ? tell("escape.loses", { count }) : tell("escape.loses-nothing"),
    keys && tell("nightmare.with-keys", { count: keys }),
    warnings(move, scene),
  );
  return { label: tell("escape.button"), text: tell("escape.ask"), note, slots };
}

/** @param {Move} move */
function preview(move) {
  const { verb, card = "", run, door } = move;
  if (verb !== "play" || colorOf(card) !== WILD || !run) return;
  if (door) return gains(move) && tell("play.wild.completes", door);
  if (!run.count) return tell("play.wild.wasted");
  return run.color === WILD && tell("play.wild.starts");
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "crossroads",
  event: ({ kind, name }) => kind === "move" && name === "escape" && { icon: "marks/escape" },
  explain: (subject) =>
    colorOf(subject) === WILD &&
    cardExplanation(subject, sentences(tell("explain.wild"), subject === "wild-key" && tell("explain.wild-key"))),
  help: { rules: { [WILD]: "crossroads", "dead-end": "dead-ends" }, keys: { escape: "E" } },

  move: (move) => ({ preview: preview(move) }),
  offer: (move, scene) => move.verb === "escape" && escapeOffer(move, scene),
  ask(usual, { table, controller }) {
    if (!usual.isOpening || !legalMove(table, "escape")) return usual;
    const run = () => controller.propose(["escape"]);
    const button = { key: "escape", keys: ["e"], label: nameOf("escape"), icon: "marks/escape", round: true, run };
    return { ...usual, actions: [button, ...usual.actions] };
  },
});
