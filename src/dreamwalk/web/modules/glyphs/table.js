/** The Glyphs at the table. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { kindOf } from "../../table/cards.js";
import { legalMoves } from "../../table/moves.js";
import { nameOf } from "../../table/parts/card.js";
import { askBottom, lookQuestion } from "../../table/questions/looks.js";
import { askPick, cardItem, moveItem } from "../../table/questions/pick.js";
import { doorNote, gains } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { icon } from "../../ui/art.js";

/** @import {Asking} from "../../table/types.js" */

const emblem = () => ({ emblem: h("div", { class: "emblem-glyph" }, icon("marks/glyph")) });
const askAfterNoDoor = lookQuestion({ term: "incantation", heading: "no-door", emblem, beneath: true });

/**
 * An Incantation that shows no Door asks nothing of its own, so the next step says what happened.
 * @type {Asking}
 */
function askBeneath(scene) {
  const last = scene.log.findLast(({ kind, step }) => kind === "move" && step !== "bottom");
  return (/^discard .*-glyph$/.test(last?.name ?? "") ? askAfterNoDoor : askBottom)(scene);
}

/**
 * All five cards show, since the rest go beneath next. A Door that would count is picked from the start.
 * @type {Asking}
 */
function askIncantation(scene) {
  const { table } = scene;
  const takes = legalMoves(table, "take");
  const { looking } = table.view;
  const item = (/** @type {string} */ card) => {
    const move = takes.find((take) => take.card === card);
    const copies = looking.filter((other) => other === card).length;
    if (!move) return { ...cardItem(card), copies, why: tell("incantation.doors-only") };
    return { ...moveItem(move), copies, note: sentences(doorNote(move, scene), tell("incantation.rest")) };
  };
  const best = takes.find((move) => move.wins) ?? takes.find(gains);
  return askPick(scene, {
    title: nameOf("incantation"),
    look: { ...emblem(), heading: tell("incantation.heading") },
    items: [...new Set(looking)].map(item),
    note: tell("incantation.rest"),
    result: ([card]) => ({ label: tell("incantation.button", { card }), moves: [`take ${card}`] }),
    others: [{ key: "pass", label: tell("incantation.pass"), moves: ["pass"] }],
    usual: best?.card ? [best.card] : [],
  });
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "glyphs",
  help: { rules: { glyph: "glyphs", incantation: "incantation" } },
  questions: { incantation: askIncantation, bottom: askBeneath },
  move: ({ verb, card = "", look }) => ({
    preview: verb === "discard" && kindOf(card) === "glyph" && Boolean(look) && tell("discard.glyph", { count: look }),
  }),
});
