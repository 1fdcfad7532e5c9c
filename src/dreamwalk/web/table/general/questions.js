/** A way in for each step and move that no extension knows, from the facts and the words alone. */

import { h } from "../../core/dom.js";
import { movePart } from "../extensions.js";
import { legalMoves, reaches } from "../moves.js";
import { nameOf } from "../parts/card.js";
import { drawnCard, eye } from "../questions/emblems.js";
import { askOptions } from "../questions/options.js";
import { askPick, moveItem } from "../questions/pick.js";
import { moveLabel, moveNote } from "../questions/previews.js";
import { sheetAnswer, tableSheet } from "../sheets/sheet.js";
import { about, stressed, tell, tellIfAny } from "../wording.js";

/** @import {Move, Question, Scene} from "../types.js" */

/**
 * Cards to pick from, where the step is about cards and each leads to one move. Otherwise a row for each move.
 * @type {import("../types.js").Asking}
 */
export function askAnyStep(scene) {
  const { table } = scene;
  const { step, drawn } = table.view;
  const moves = legalMoves(table);
  const ofCards = moves.filter((move) => move.card);
  const items = ofCards.map((move) => ({ ...moveItem(move), note: moveNote(move, scene) }));
  const ids = items.map(({ id }) => id);
  const title = nameOf(step);
  const look = {
    ...(drawn ? drawnCard(drawn) : eye()),
    heading: tellIfAny(`steps.${step}`) || tell("general.heading"),
  };
  const isOfCards = ids.length > 0 && new Set(ids).size === ids.length && moves.length - ids.length <= 1;
  if (table.facts.question === "options" || !isOfCards) return askOptions(scene, { title, look, options: [] });
  const named = (/** @type {Move} */ move) => ({ label: moveLabel(move), moves: [move.text] });
  const others = moves.flatMap((move) => (move.card ? [] : { key: move.verb, ...named(move) }));
  return askPick(scene, {
    title,
    look,
    items,
    note: about(step),
    result: ([id]) => named(ofCards[ids.indexOf(id)]),
    others,
  });
}

/**
 * Gives a question that has no panel a button for the legal moves that none of its controls leads to.
 * @type {(question: Question, scene: Scene) => Question}
 */
export function withOtherMoves(question, scene) {
  const isLeftOut = (/** @type {Move} */ move) =>
    !reaches(question, [move.text]) && !movePart(move, scene, "hasControl");
  const others = question.panel ? [] : legalMoves(scene.table).filter(isLeftOut);
  if (!others.length) return question;
  const row = (/** @type {Move} */ move) =>
    h(
      "div",
      { class: "sheet-move" },
      sheetAnswer(scene, move, moveLabel(move)),
      h("p", { class: "sheet-warning" }, stressed(moveNote(move, scene))),
    );
  const run = () => tableSheet(tell("general.more"), () => others.map(row));
  return {
    ...question,
    actions: [{ key: "more", label: tell("general.more"), icon: "more", round: true, run }, ...question.actions],
  };
}
