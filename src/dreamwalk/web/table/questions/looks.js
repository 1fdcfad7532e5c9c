/** Every look at the deck: a Prophecy, a Tower's look, a Happy Dream's, and Paradoxical Prophecy. */

import { tell } from "../drawing.js";
import { nameOf } from "../parts/card.js";
import { askArrangement } from "./arrange.js";
import { balloon, eye } from "./emblems.js";

/** @import {Desk, Facts, Question} from "../types.js" */
/** @import {Tray} from "./arrangement.js" */

/** @type {Record<string, Tray | undefined>} What each step sets apart from the cards that are put in order. */
const TRAYS = {
  prophecy: { verb: "discard", exactlyOne: true },
  foresee: { verb: "discard", exactlyOne: false },
  paradox: { verb: "put", exactlyOne: true },
};

/**
 * What a card of the deck would be good for.
 * @param {Facts} facts
 * @param {string} card
 */
export function noteOn(facts, card) {
  const notes = facts.notes[card] ?? [];
  const note = ["wrong-goal", "twin"].find((warning) => notes.includes(warning)) ?? notes[0];
  return note ? tell(`notes.${note}`) : "";
}

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askLook(desk) {
  const { view, facts } = desk.scene().table;
  const { step } = view;
  const beneath = step === "paradox" || step === "bottom";
  const title = step === "prophecy" ? "key-prophecy" : step === "foresee" ? "happy-dream" : beneath ? "spell" : "deck";
  return askArrangement(desk, TRAYS[step], () => ({
    title: nameOf(title),
    look: { ...(step === "foresee" ? balloon() : eye(step === "prophecy")), heading: tell(`look.heading.${step}`) },
    first: beneath ? null : view.extra.placed + 1,
    noteOn: (card) => noteOn(facts, card),
  }));
}
