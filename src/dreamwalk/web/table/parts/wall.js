/** The wall of eight Doors, which with the Book are the Goals too. */

import { h, set } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { sentences } from "../../core/words.js";
import { artUrl, picture } from "../../ui/art.js";
import { tell } from "../drawing.js";
import { doorShape } from "./card.js";

/** @import {Part, WallSlot} from "../types.js" */

/** @param {WallSlot[]} wall */
export function doorsGained(wall) {
  return tell("wall.count", { lit: wall.filter((slot) => slot.lit).length, all: wall.length });
}

/**
 * The wall in words.
 * @param {WallSlot[]} wall
 */
export function describeWall(wall) {
  const doors = wall.filter((slot) => slot.lit).map((slot) => `${slot.color}-door`);
  const colors = wall.filter((slot) => slot.goal).map((slot) => slot.color);
  return sentences(
    `${doorsGained(wall)}.`,
    doors.length && tell("wall.gained", { doors }),
    colors.length && tell("wall.goals", { colors }),
  );
}

/**
 * Goals stand evenly. Other Doors stand in pairs of a color, or for two players in a four each.
 * @param {import("../types.js").Table} table
 * @param {number} at
 */
function nudge({ facts, seats }, at) {
  if (facts.spells.length) return 0;
  if (seats.length > 1) return at < facts.wall.length / 2 ? -0.06 * at : 0.06 * (facts.wall.length - 1 - at);
  return at % 2 ? -0.07 : 0.07;
}

/** @returns {Part} */
export function wall() {
  const walker = picture("scenes/walker", { class: "wall-walker" });
  const row = h("div", { class: "wall-row", role: "img", "data-place": "doors" }, walker);
  const caption = h("p", { class: "wall-caption", "aria-hidden": true });
  const turrets = ["gable", "onion"].map((roof) => picture(`table/turret-${roof}`, { class: "wall-turret" }));
  /** @type {Map<string, HTMLElement>} Doors keep their nodes, so that Goals slide when they trade places. */
  const doors = new Map();

  /** @param {string} key */
  function doorNode(key) {
    if (!doors.has(key)) doors.set(key, row.appendChild(h("span", { class: "wall-door", "data-place": "doors" })));
    return /** @type {HTMLElement} */ (doors.get(key));
  }

  return {
    element: h("div", { class: "wall" }, turrets, row, caption),
    render({ board, table }) {
      const position = (/** @type {number} */ at) => String(at + nudge(table, at));
      board.wall.forEach((slot, at) => {
        const twins = board.wall.slice(0, at).filter(({ color }) => color === slot.color).length;
        const node = doorNode(`${slot.color}-${twins}`);
        set(node, {
          "data-at": at,
          "data-lit": slot.lit,
          "data-explain": slot.goal ? `goal:${slot.color}-door` : `${slot.color}-door`,
          style: { "--at": position(at), "--shape": `url("${artUrl(`doors/${slot.color}-lit`)}")` },
        });
        redraw(node, slot, () => [
          doorShape({ ...slot, lit: false }),
          slot.lit && h("span", { class: "wall-light" }, doorShape(slot)),
          slot.goal && h("span", { class: ["wall-goal", slot.goal === 1 && "next"] }, slot.goal),
        ]);
      });
      const lit = board.wall.filter((slot) => slot.lit).length;
      set(walker, { style: { "--at": position(Math.min(lit, board.wall.length - 1)) } });
      set(row, { "aria-label": describeWall(board.wall) });
      const next = board.wall.find((slot) => slot.goal === 1)?.color;
      redraw(caption, [lit, next], () => [
        h("b", null, `${doorsGained(board.wall)}. `),
        next && tell("wall.next", { color: next }),
      ]);
    },
  };
}
