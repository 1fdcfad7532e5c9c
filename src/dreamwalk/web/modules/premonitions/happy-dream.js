/** A Happy Dream's three gifts. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { legalMove, legalMoves } from "../../table/moves.js";
import { cardFace, nameOf } from "../../table/parts/card.js";
import { fanned } from "../../table/questions/emblems.js";
import { lookQuestion } from "../../table/questions/looks.js";
import { askOptions } from "../../table/questions/options.js";
import { askPick, deckItems } from "../../table/questions/pick.js";
import { warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { icon, picture } from "../../ui/art.js";
import { markedTile, premonitionTile } from "./tile.js";

/** @import {Asking} from "../../table/types.js" */

function balloon() {
  return {
    mood: "happy",
    emblem: picture("table/balloon", { class: "emblem-balloon", "data-explain": "happy-dream" }),
  };
}

/** @type {Asking} */
export function askHappyDream(scene) {
  const { table } = scene;
  const banishable = legalMoves(table, "banish");
  const banish = banishable.map(({ text, name = "" }) => ({
    moves: [text],
    label: tell("happy.banish-button", { name }),
    note: tell("explain.premonition", { name }),
    art: [
      markedTile({ name, armed: name in table.facts.armed }),
      h("span", { class: "premonition-caption" }, tell(`premonitions.short.${name}`)),
    ],
  }));
  const count = legalMove(table, "foresee")?.look ?? 0;
  const foresee = { moves: ["foresee"], label: tell("happy.foresee"), note: tell("happy.foresee-note", { count }) };
  const seekNote = sentences(tell("happy.seek-note"), warnings(legalMove(table, "seek"), scene));
  return askOptions(scene, {
    title: nameOf("happy-dream"),
    look: { ...balloon(), heading: tell("happy.heading") },
    options: [
      {
        title: tell("happy.banish"),
        note: tell("happy.banish-any"),
        art: banishable[0]?.name && premonitionTile(banishable[0].name),
        ways: banish,
      },
      { title: tell("happy.foresee"), art: icon("marks/spell-prophecy"), ways: [foresee] },
      {
        title: tell("happy.seek"),
        art: fanned(["?", "?", "?"].map((card) => cardFace(card))),
        ways: [{ moves: ["seek"], label: tell("happy.seek"), note: seekNote }],
      },
    ],
  });
}

export const askForesee = lookQuestion({
  term: "happy-dream",
  emblem: balloon,
  tray: { verb: "discard", exactlyOne: false },
});

/** @type {Asking} */
export const askSeek = (scene) =>
  askPick(scene, {
    title: nameOf("happy-dream"),
    look: { ...balloon(), heading: tell("seek.heading") },
    items: deckItems(scene.table, "put"),
    note: tell("seek.note"),
    result: ([card]) => ({ label: tell("seek.button", { card }), moves: [`put ${card}`] }),
  });
