/** The whole table, as a function of the scene. */

import { h } from "../core/dom.js";
import { allAnswers } from "./extensions.js";
import { generalRows } from "./general/zones.js";
import { nightOf } from "./night.js";
import { actions } from "./parts/actions.js";
import { bar } from "./parts/bar.js";
import { counter } from "./parts/counter.js";
import { doors } from "./parts/doors.js";
import { context, foldedRow } from "./parts/glances.js";
import { hand, spotlight } from "./parts/hand.js";
import { known, knownGlance } from "./parts/known.js";
import { labyrinth } from "./parts/labyrinth.js";
import { lately } from "./parts/lately.js";
import { deck, discards, limbo, limboGlance } from "./parts/piles.js";
import { sky } from "./parts/sky.js";
import { strip } from "./parts/strip.js";
import { prompt, speech } from "./parts/words.js";
import { pool } from "./two/draft.js";
import { side } from "./two/side.js";

/** @import {Part, Scene} from "./types.js" */

/** @param {Scene} scene */
export function tableView(scene) {
  const { table, board, question, peeking, replaying } = scene;
  const parts = allAnswers((extension) => extension.part && [extension.part(scene)]);
  const placed = (/** @type {Part["place"][]} */ ...places) => parts.filter(({ place }) => places.includes(place));
  const rows = [...placed("row", "sky").reverse(), ...generalRows(scene)];
  const attributes = {
    class: "table",
    "data-seats": table.seats.length,
    "data-ordered": board.doors.every(({ group }) => group === undefined),
    "data-step": question && (table.result ? "over" : table.view.step),
    "data-version": question && table.version,
    "data-asking": Boolean(question?.panel),
    "data-covered": Boolean(question?.panel) && !peeking,
    "data-ended": Boolean(question?.final),
    "data-replaying": replaying,
    "data-late": nightOf(scene).isLate,
  };
  const ownPiles = placed("piles").map(({ name, content }) => h("div", { class: name }, content));
  return h(
    "div",
    attributes,
    h("div", { class: "heavens" }),
    bar(scene),
    land(scene, rows),
    h(
      "div",
      { class: "piles" },
      h("div", { class: "piles-side" }, deck(scene), known(scene), limbo(scene), counter(scene)),
      h("div", { class: "piles-side" }, discards(scene), ownPiles, lately(scene)),
    ),
    spotlight(scene),
    panel(scene, rows),
    speech(scene),
    prompt(scene),
    strip(scene),
    hand(scene),
    actions(scene),
    h("div", { class: "flights", "aria-hidden": true }),
    placed("foot").map(({ content }) => content),
  );
}

/**
 * @param {Scene} scene
 * @param {Part[]} rows The first is the first to fold.
 */
function land(scene, rows) {
  // On a wide screen the rows take turns at the Doors' right and left.
  const beside = rows.filter(({ place }) => place === "row");
  const right = beside.filter((_, at) => (beside.length - at) % 2);
  const row = (/** @type {Part} */ part) =>
    h("div", { class: [part.name, "land-row"], "data-row": rows.indexOf(part), ...part.attributes }, part.content);
  const left = rows.filter((part) => !right.includes(part));
  const { seat, seats } = scene.shown;
  return h(
    "div",
    { class: "land" },
    sky(scene, nightOf(scene)),
    doors(scene),
    h("div", { class: "land-rows" }, h("div", { class: "folded" }, rows.map(foldedRow)), left.map(row)),
    h("div", { class: "land-rows" }, right.map(row)),
    seats.length > 1 ? [side(scene, false), side(scene, true), pool(scene)] : labyrinth(scene, seat),
  );
}

/**
 * Where a decision replaces the table: what it depends on, an emblem, a heading, and the question's own control.
 * @param {Scene} scene
 * @param {Part[]} rows
 */
function panel(scene, rows) {
  const { question, table, selection, peeking } = scene;
  if (!question?.panel) return null;
  const { mood = "", emblem, heading, body } = question.panel;
  const key = `${table.version} ${selection.opened?.question}`;
  const glances = rows.map(({ glance }) => glance).reverse();
  return h(
    "section",
    { key, class: "panel", "aria-labelledby": "panel-heading", "data-mood": mood, hidden: peeking },
    !question.final && context([knownGlance(scene), limboGlance(scene)], glances),
    h("div", { class: "panel-emblem", "aria-hidden": true }, emblem),
    h("h2", { class: "panel-heading", id: "panel-heading", tabindex: -1 }, heading),
    h("div", { class: "panel-body" }, body),
  );
}
