/** Rallying a Denizen, and the choices that their powers leave. */

import { h } from "../../core/dom.js";
import { sentences, term } from "../../core/words.js";
import { slotsOf } from "../../table/board.js";
import { inCardOrder, kindOf } from "../../table/cards.js";
import { legalMove, legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { useKey } from "../../table/questions/door.js";
import { drawnCard, heldCard } from "../../table/questions/emblems.js";
import { heldCardQuestion } from "../../table/questions/held-card.js";
import { askOptions } from "../../table/questions/options.js";
import { askPick, moveItem } from "../../table/questions/pick.js";
import { preview, warnings } from "../../table/questions/previews.js";
import { searchOptions } from "../../table/questions/search.js";
import { tell } from "../../table/wording.js";
import { icon } from "../../ui/art.js";

/** @import {Asking} from "../../table/types.js" */

/** @param {import("../../table/types.js").Move} move */
const isKey = ({ card = "" }) => Number(kindOf(card) === "key");

/** @param {string} denizen */
function portrait(denizen) {
  return { emblem: h("div", { class: "emblem-card" }, cardFace(denizen)) };
}

/** @type {Asking} */
export function askRally(scene) {
  const { table, board } = scene;
  const denizen = table.view.drawn ?? "";
  const about = sentences(tell("rally.later"), term(denizen, "about"));
  const keysLast = legalMoves(table, "discard").toSorted((one, other) => isKey(one) - isKey(other));
  const ways = keysLast.map((move) => ({
    moves: [move.text],
    label: tell(move.source ? "rally.shared-button" : "rally.button", move),
    note: sentences(about, warnings(move, scene)),
    art: heldCard(move),
    slots: slotsOf(board, move),
  }));
  const note = sentences(tell("rally.pass-note"), warnings(legalMove(table, "pass"), scene));
  return askOptions(scene, {
    title: nameOf("denizen"),
    look: { ...drawnCard(denizen), heading: tell("rally.heading", { card: denizen }) },
    options: [
      { title: tell("rally.title"), note: about, art: cardFace(denizen), ways },
      { title: tell("rally.pass"), art: icon("close"), ways: [{ moves: ["pass"], label: tell("rally.pass"), note }] },
    ],
  });
}

export const askArchitect = heldCardQuestion("architect", preview);

export const askTrade = heldCardQuestion("trade", (move) => tell("trade.this", move));

export const askKeep = heldCardQuestion("keep", (move) => tell("keep.this", move));

/** @type {Asking} */
export const askRecover = (scene) =>
  askPick(scene, {
    title: nameOf("cyclobot"),
    look: { ...portrait("cyclobot"), heading: tell("recover.heading") },
    items: inCardOrder(legalMoves(scene.table, "take")).map(moveItem),
    note: tell("recover.note"),
    result: ([card]) => ({ label: tell("recover.button", { card }), moves: [`take ${card}`] }),
  });

/** @type {Asking} Another color's Key for the drawn Door, or another color's Door for the run. */
export function askChaos(scene) {
  const [unlock] = legalMoves(scene.table, "unlock");
  return askOptions(scene, {
    title: nameOf("chromatic-chaos"),
    look: unlock
      ? { ...drawnCard(scene.table.view.drawn ?? ""), heading: tell("chaos.key") }
      : { ...portrait("chromatic-chaos"), heading: tell("chaos.door") },
    options: unlock ? [useKey(scene)] : searchOptions(scene),
    usual: unlock?.text,
  });
}
