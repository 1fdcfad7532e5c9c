/** A Happy Dream, and the order in which Premonitions strike. */

import { sentences } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { tell } from "../drawing.js";
import { cardFace, nameOf, premonitionTile } from "../parts/card.js";
import { balloon, eye, fan } from "./emblems.js";
import { askOptions } from "./options.js";
import { movesOf, warnings } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askHappyDream(desk) {
  const { facts } = desk.scene().table;
  const banishable = movesOf(desk, "banish");
  return askOptions(desk, () => {
    const banish = banishable.map(({ move, name }) => ({
      moves: [move],
      label: tell("happy.banish-button", { name }),
      note: tell("happy.banish-note", { name }),
      art: premonitionTile(name),
    }));
    const count = facts.moves.foresee?.look ?? 0;
    const foresee = { moves: ["foresee"], label: tell("happy.foresee"), note: tell("happy.foresee-note", { count }) };
    const seekNote = sentences(tell("happy.seek-note"), warnings(facts.moves.seek ?? {}));
    return {
      title: nameOf("happy-dream"),
      look: { ...balloon(), heading: tell("happy.heading") },
      options: [
        {
          title: tell("happy.banish"),
          note: tell("happy.banish-any"),
          art: banish.length > 0 && premonitionTile(banishable[0].name),
          ways: banish,
        },
        { title: tell("happy.foresee"), art: icon("marks/spell-prophecy"), ways: [foresee] },
        {
          title: tell("happy.seek"),
          art: fan(["?", "?", "?"].map((card) => cardFace(card))),
          ways: [{ moves: ["seek"], label: tell("happy.seek"), note: seekNote }],
        },
      ],
    };
  });
}

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askResolve(desk) {
  return askOptions(desk, () => ({
    title: tell("premonitions.title"),
    look: { ...eye(), mood: "premonition", heading: tell("resolve.heading") },
    options: movesOf(desk, "resolve").map(({ move, name, facts }) => ({
      title: nameOf(name),
      art: premonitionTile(name),
      ways: [
        {
          moves: [move],
          label: tell("resolve.button", { name }),
          note: sentences(tell("resolve.note", { name }), warnings(facts)),
        },
      ],
    })),
  }));
}
