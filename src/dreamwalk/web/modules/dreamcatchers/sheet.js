/** The Catchers opened up, where a Failsafe is spent. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { legalMoves } from "../../table/moves.js";
import { warnings } from "../../table/questions/previews.js";
import { cardList, readingSheet, sheetAnswer } from "../../table/sheets/sheet.js";
import { stressed, tell } from "../../table/wording.js";

/** @import {Controller, Scene, Table} from "../../table/types.js" */

/** @param {Table} table */
export function catchersStatus({ facts: { catchers }, view }) {
  return catchers ? tell("catchers.status", { ...catchers, failsafes: view.failsafes }) : "";
}

/** @param {Table} table */
export function overloadWarning({ facts: { catchers } }) {
  if (!catchers?.overload) return "";
  return sentences(tell(`catchers.overload-${catchers.overload}`), catchers.last && tell("catchers.last"));
}

/** @param {Controller} controller */
export function openCatchers(controller) {
  readingSheet(controller, tell("catchers.title"), describeCatchers);
}

/** @param {Scene} scene */
function describeCatchers(scene) {
  const table = scene.shown;
  const piles = (table.view.catchers ?? []).filter((pile) => pile.length);
  const sections = piles.map((pile, at) => {
    const move = legalMoves(table, "failsafe").find(({ numbers }) => numbers?.[0] === at + 1);
    return h(
      "div",
      { class: "sheet-catcher" },
      h("h3", null, tell("catchers.pile", { number: at + 1 })),
      cardList(pile, { grouped: true }),
      move && sheetAnswer(scene, move, tell("failsafe.button")),
      move && warnings(move, scene) && h("p", { class: "sheet-warning" }, stressed(warnings(move, scene))),
    );
  });
  return [
    h("p", { class: "quiet" }, catchersStatus(table)),
    overloadWarning(table) && h("p", { class: "sheet-warning" }, h("em", null, overloadWarning(table))),
    sections,
    h("p", { class: "quiet" }, tell("explain.catcher")),
  ];
}
