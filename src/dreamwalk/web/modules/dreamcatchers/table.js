/** The Dreamcatchers at the table. */

import { findAll } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { sentences } from "../../core/words.js";
import { TO_READ_MS } from "../../table/motion/playback.js";
import { nameOf } from "../../table/parts/card.js";
import { sound } from "../../table/sound/player.js";
import { tell } from "../../table/wording.js";
import { picture } from "../../ui/art.js";
import { CATCHERS } from "./piles.js";
import { askFree, failsafeOffer, reclaimOption } from "./questions.js";
import { catcherRow } from "./row.js";
import { overloadWarning } from "./sheet.js";

/** @type {Record<string, string>} What is explained here beside the cards, and its picture. */
const PICTURES = { catcher: "table/catcher-empty", failsafe: "table/failsafe" };

/** @type {NonNullable<import("../../table/extensions.js").EventParts["play"]>} */
function shakeCatchers(playback, show) {
  show();
  sound("nightmare");
  const shaking = settings.reducedMotion ? null : { rotate: [0, 7, -7, 5, -5, 0].map((turn) => `${turn}deg`) };
  return Promise.all(findAll(playback.root, ".catcher").map((node) => playback.animate(node, shaking, TO_READ_MS)));
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "dreamcatchers",
  board({ zones }, { view }) {
    zones.catchers = (view.catchers ?? []).map((pile) => [...pile]);
  },
  places: { catchers: CATCHERS },
  event: ({ kind }) => kind === "overload" && { icon: "marks/catcher", play: shakeCatchers },
  part: catcherRow,
  explain: (subject) =>
    subject in PICTURES && {
      art: picture(PICTURES[subject], { class: "card" }),
      name: nameOf(subject),
      text: tell(`explain.${subject}`),
    },
  help: { rules: { free: "freeing" } },

  questions: { free: askFree },
  options: { search: (scene) => [reclaimOption(scene)] },
  move: ({ verb, overloads, overload_loses: loses, frees, reclaims, may_free: mayFree, door }) => ({
    warnings: [
      overloads && tell(`warn.${loses ? "last-catcher" : "overloads"}-${overloads}`),
      frees?.lost_dreams && tell("warn.frees", { count: frees.lost_dreams }),
    ],
    tip:
      reclaims && door?.outcome === "absent"
        ? tell("catchers.reclaimable")
        : verb === "search" && mayFree && tell("catchers.freeable"),
  }),
  offer: (move, scene) => move.verb === "failsafe" && failsafeOffer(move, scene),
  ask(usual, { table }) {
    const note = usual.isOpening && table.facts.catchers?.last && overloadWarning(table);
    return note ? { ...usual, prompt: { ...usual.prompt, note } } : usual;
  },
  ending(usual, { table: { result, ending, facts, view } }) {
    const { catchers } = facts;
    if (!catchers || result === "won" || ending === "gave-up" || catchers.caught >= catchers.needed) return usual;
    const discarded = view.discard.includes("lost-dream") || view.removed.includes("lost-dream");
    const why = sentences(usual.why, tell(discarded ? "end.why.dream-gone" : "end.why.uncaught", catchers));
    return { ...usual, heading: usual.heading || tell("end.heading.lost-dreams"), why };
  },
});
