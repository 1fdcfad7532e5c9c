/** Looks at the deck, whose cards are then put in order. */

import { nameOf } from "../parts/card.js";
import { tell } from "../wording.js";
import { askArrangement } from "./arrange.js";
import { eye } from "./emblems.js";
import { noteOn } from "./previews.js";

/**
 * @param {object} look
 * @param {string} look.term What the bar calls it.
 * @param {string} [look.heading] Its words under `table.look.heading`, if not the step's.
 * @param {() => Omit<import("../types.js").Look, "heading">} [look.emblem]
 * @param {import("./arrangement.js").Tray} [look.tray] What it sets apart from the cards that are put in order.
 * @param {boolean} [look.beneath] Those go beneath the deck.
 * @returns {import("../types.js").Asking}
 */
export function lookQuestion({ term, heading, emblem = eye, tray, beneath }) {
  return (scene) => {
    const { view, facts } = scene.table;
    return askArrangement(scene, {
      title: nameOf(term),
      look: { ...emblem(), heading: tell(`look.heading.${heading ?? view.step}`) },
      tray,
      first: beneath ? null : view.extra.placed + 1,
      noteOn: (card) => noteOn(facts, card),
    });
  };
}

export const askProphecy = lookQuestion({
  term: "key-prophecy",
  emblem: () => eye(true),
  tray: { verb: "discard", exactlyOne: true },
});

export const askOrder = lookQuestion({ term: "deck" });

export const askBottom = lookQuestion({ term: "deck", beneath: true });
