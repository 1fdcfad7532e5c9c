/** What stays in sight during a decision: the Doors, the Labyrinth's end, the run and the deck. A tap shows the rest. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { RUN_LENGTH } from "../cards.js";
import { counted, tell } from "../wording.js";
import { cardFace, chip, doorShape } from "./card.js";
import { describeDoors } from "./doors.js";
import { describeLabyrinth } from "./labyrinth.js";

/** @import {Run, Scene} from "../types.js" */

const LAST_CARDS = 4;

/**
 * A Labyrinth's last cards and its run, in one line.
 * @param {string[]} cards
 * @param {Run} run
 */
export function roadEnd(cards, run) {
  const beads = Array.from({ length: RUN_LENGTH }, (_, nth) => h("i", { class: [nth < run.count && "strung"] }));
  return h(
    "span",
    { class: "strip-road" },
    h("span", { class: "strip-cards" }, cards.slice(-LAST_CARDS).reverse().map(chip)),
    h("span", { class: "strip-beads", "data-color": run.color }, beads),
  );
}

/** @param {Scene} scene */
export function strip({ board, table, question, peeking, controller }) {
  if (!question?.panel) return null;
  const attributes = { class: "strip", onclick: () => controller.amend({ peeking: !peeking }) };
  const back = tell(table.result ? "strip.back-to-end" : "strip.back");
  if (peeking)
    return h("button", { ...attributes, "aria-label": back }, h("span", { class: "strip-back" }, icon("back"), back));
  const { doors, deck } = board;
  const [cards, run] = [board.labyrinths[table.seat], table.facts.runs[table.seat]];
  const summary = sentences(
    tell("strip.peek"),
    describeDoors(doors),
    describeLabyrinth(cards, run),
    `${counted("piles.deck", deck)}.`,
  );
  // With two players, a gap parts the Doors of each.
  const parted = (/** @type {number} */ at) =>
    table.seats.length > 1 && at > 0 && doors[at].group !== doors[at - 1].group;
  const shapes = doors.map((slot, at) => [parted(at) && h("i", null), doorShape(slot)]);
  return h(
    "button",
    { ...attributes, "aria-label": summary, title: tell("strip.peek") },
    h("span", { class: "strip-doors", style: { "--count": String(doors.length) } }, shapes),
    roadEnd(cards, run),
    h("span", { class: "strip-deck" }, cardFace("?"), deck),
    icon("eye"),
  );
}
