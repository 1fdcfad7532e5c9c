/** The Towers at the table. */

import { sentences } from "../../core/words.js";
import { kindOf } from "../../table/cards.js";
import { pile } from "../../table/motion/places.js";
import { legalMoves } from "../../table/moves.js";
import { nameOf } from "../../table/parts/card.js";
import { moth } from "../../table/questions/emblems.js";
import { askPick, cardItem, moveItem } from "../../table/questions/pick.js";
import { warnings } from "../../table/questions/previews.js";
import { tell } from "../../table/wording.js";
import { lightAlignment, towerRow } from "./row.js";

/** @import {Move, Question} from "../../table/types.js" */

/** @type {import("../../table/types.js").Asking} */
function askTower(scene) {
  const items = scene.table.view.towers.map((card) => {
    const falling = legalMoves(scene.table, "lose").find((move) => move.card === card);
    if (!falling) return { ...cardItem(card), why: tell("tower.holds") };
    const left = falling.aligns ? tell("tower.aligns") : tell("tower.leaves", { count: falling.chain ?? 0 });
    return { ...moveItem(falling), note: sentences(left, warnings(falling, scene)) };
  });
  return askPick(scene, {
    title: nameOf("nightmare"),
    look: { ...moth(), heading: tell("tower.heading") },
    items,
    note: tell("tower.note"),
    result: ([card]) => ({ label: tell("tower.button"), moves: [`lose ${card}`] }),
    others: [{ key: "spare", label: tell("tower.spare"), moves: ["spare"] }],
  });
}

/** @param {Move} move */
function preview({ verb, card = "", aligns, chain = 1, look }) {
  if (kindOf(card) !== "tower") return;
  if (verb === "play") return aligns ? tell("play.aligns") : tell("play.tower", { count: chain });
  return Boolean(look) && tell("discard.tower", { count: look });
}

/**
 * L and R play the lifted Tower at that end of the row.
 * @param {Question} usual
 */
function withEndKeys(usual) {
  const ways = usual.actions.filter(({ keys }) => keys?.includes("p"));
  const [first] = ways;
  if (!first) return usual;
  const isTower = first.target === "left" || first.target === "right";
  const at = (/** @type {string} */ end) => {
    if (!isTower) return first.why ? first : undefined;
    return ways.find(({ target }) => target === end) ?? { ...first, why: tell(`play.only-${first.target}`) };
  };
  return { ...usual, shortcuts: { ...usual.shortcuts, l: at("left"), r: at("right") } };
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "towers",
  board({ zones }, { view }) {
    zones.towers = [...view.towers];
  },
  places: {
    towers: {
      ...pile(({ zones }) => zones.towers),
      lay({ zones }, { card, name }) {
        const at = name === "left" ? 0 : zones.towers.length;
        zones.towers.splice(at, 0, card);
        return at;
      },
    },
  },
  event: ({ source, target }) => (source === "towers" || target === "towers") && { play: lightAlignment },
  part: towerRow,
  help: { rules: { tower: "towers" }, keys: { ends: "L R" } },

  questions: { tower: askTower },
  move(move) {
    const { side, chain = 0, unaligns } = move;
    const way = side
      ? { target: side, label: tell(`play.${side}`), preface: tell(`play.at-${side}`), worth: chain }
      : false;
    return { preview: preview(move), warnings: [unaligns && tell("warn.unaligns")], way };
  },
  ask: withEndKeys,
  ending: (usual, { table: { facts } }) => ({
    ...usual,
    heading: usual.heading || (facts.towers?.aligned ? "" : tell("end.heading.towers")),
  }),
});
