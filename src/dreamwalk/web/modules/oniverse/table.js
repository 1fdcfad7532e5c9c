/** The Door to the Oniverse and its Denizens at the table. */

import { sentences, term } from "../../core/words.js";
import { inSlots } from "../../table/board.js";
import { kindOf } from "../../table/cards.js";
import { cardExplanation } from "../../table/explanations.js";
import { inHand, pile } from "../../table/motion/places.js";
import { tell } from "../../table/wording.js";
import { askArchitect, askChaos, askKeep, askRally, askRecover, askTrade } from "./questions.js";
import { denizenRow } from "./row.js";
import { denizensInDeck, partnersDenizens } from "./sheet.js";
import { useOffer, useOptions } from "./using.js";

const KEPT = inHand("kept");
const STEPS = {
  rally: askRally,
  architect: askArchitect,
  trade: askTrade,
  recover: askRecover,
  keep: askKeep,
  chaos: askChaos,
};

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "oniverse",
  // The player's kept cards lie beside the hand, and a partner's among their Denizens.
  board(board, { view: { denizens = [], kept = [] }, seat }, { hand = [], sources = [] }) {
    const before = hand.filter((card, at) => card && sources[at] === "kept");
    board.hand.push(...inSlots(before, kept[seat], kept[seat].length));
    board.sources.push(...kept[seat].map(() => "kept"));
    board.zones.denizens = denizens.map((own, owner) => [...own, ...(owner === seat ? [] : kept[owner])]);
  },
  part: denizenRow,
  sections: (table, sheet) => (sheet === "piles" ? denizensInDeck(table) : partnersDenizens(table)),

  questions: STEPS,
  options: { door: useOptions, search: useOptions, nightmare: useOptions },
  offer: (move, scene) => move.verb === "use" && useOffer(move, scene),
  move: ({ reaches_oniverse: reaches, door }) => ({
    tip: reaches && door?.outcome !== "gained" && tell("denizens.other-door"),
  }),

  explain(subject) {
    const isDenizen = kindOf(subject) === "denizen";
    if (!isDenizen && subject !== "oniverse-door") return;
    const text = isDenizen ? sentences(term(subject, "about"), tell("explain.denizen")) : tell("explain.oniverse-door");
    return cardExplanation(subject, text);
  },
  help: { rules: Object.fromEntries(Object.keys(STEPS).map((step) => [step, "denizens"])) },

  places: {
    denizens: pile(({ zones }, { owner }) => zones.denizens[owner ?? 0]),
    kept: {
      ...KEPT,
      shownAt: ({ owner }, seat) => owner !== seat && "denizens",
      lay(board, event, nth) {
        if (!board.hand.some((card, at) => !card && board.sources[at] === "kept")) {
          board.hand.push(null);
          board.sources.push("kept");
        }
        return KEPT.lay(board, event, nth);
      },
    },
  },
});
