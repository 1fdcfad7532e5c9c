/** Puts the parts together, and draws a scene on all of them. */

import { h, set } from "../core/dom.js";
import { actions } from "./parts/actions.js";
import { bar } from "./parts/bar.js";
import { counter } from "./parts/counter.js";
import { hand } from "./parts/hand.js";
import { labyrinth } from "./parts/labyrinth.js";
import { lately } from "./parts/lately.js";
import { labelChoices, ringPointed } from "./parts/marks.js";
import { panel } from "./parts/panel.js";
import { deck, discards, known, limbo } from "./parts/piles.js";
import { premonitions } from "./parts/premonitions.js";
import { prompt } from "./parts/prompt.js";
import { sky } from "./parts/sky.js";
import { speech } from "./parts/speech.js";
import { spells } from "./parts/spells.js";
import { spotlight } from "./parts/spotlight.js";
import { strip } from "./parts/strip.js";
import { towers } from "./parts/towers.js";
import { wall } from "./parts/wall.js";
import { pool } from "./together/pool.js";
import { isForTwo } from "./together/seats.js";
import { side } from "./together/side.js";

/** @import {Desk, Part} from "./types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function stage(desk) {
  /** @type {Part[]} */
  const parts = [];
  const add = (/** @type {Part[]} */ ...added) => {
    parts.push(...added);
    return added.map((part) => part.element);
  };
  const roads = isForTwo(desk.table)
    ? [side(desk, false), side(desk, true), pool(desk)]
    : [labyrinth(desk, (scene) => scene.table.seat)];
  const element = h(
    "div",
    { class: "table", "data-seats": desk.table.seats.length, "data-goals": desk.table.facts.spells.length > 0 },
    h("div", { class: "heavens" }),
    add(bar(desk)),
    h("div", { class: "land" }, sky(), add(wall(), premonitions(desk), towers(desk), ...roads)),
    h(
      "div",
      { class: "piles" },
      h("div", { class: "piles-side" }, add(deck(desk), known(desk), limbo(desk), counter())),
      h("div", { class: "piles-side" }, add(discards(desk), spells(desk), lately(desk))),
    ),
    add(spotlight(), panel(), speech(desk), prompt(), strip(desk), hand(desk), actions(desk)),
    h("div", { class: "flights", "aria-hidden": true }),
  );
  return {
    element,
    render(scene) {
      const { table, question, peeking, replaying } = scene;
      const asking = Boolean(question?.panel);
      set(element, {
        "data-step": question ? (table.result ? "over" : table.view.step) : null,
        "data-version": question ? table.version : null,
        "data-drafting": table.view.step === "draft",
        "data-asking": asking,
        "data-covered": asking && !peeking,
        "data-ended": Boolean(question?.final),
        "data-replaying": replaying,
      });
      for (const part of parts) part.render(scene);
      labelChoices(element, desk);
      ringPointed(element, desk);
    },
  };
}
