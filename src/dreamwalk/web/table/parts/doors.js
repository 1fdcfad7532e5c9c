/** The Doors to gain, which stand in a city wall. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { artUrl, picture } from "../../ui/art.js";
import { firstAnswer } from "../extensions.js";
import { tell } from "../wording.js";
import { doorShape } from "./card.js";

/** @import {DoorSlot, Scene} from "../types.js" */

/** @param {DoorSlot[]} slots */
const addedTo = (slots) => firstAnswer((extension) => extension.wall?.(slots));

/** @param {DoorSlot[]} slots */
export function doorsGained(slots) {
  return tell("doors.count", { lit: slots.filter((slot) => slot.lit).length, all: slots.length });
}

/**
 * The Doors in words.
 * @param {DoorSlot[]} slots
 */
export function describeDoors(slots) {
  const doors = slots.filter((slot) => slot.lit).map((slot) => `${slot.color}-door`);
  return sentences(`${doorsGained(slots)}.`, doors.length && tell("doors.gained", { doors }), addedTo(slots)?.spoken);
}

/**
 * Where a Door stands, in places: it moves a little toward the middle of its group.
 * @param {DoorSlot[]} slots
 * @param {number} at
 */
function position(slots, at) {
  const groups = slots.map((slot) => slot.group);
  if (groups[at] === undefined) return String(at);
  const [first, last] = [groups.indexOf(groups[at]), groups.lastIndexOf(groups[at])];
  return String(at + (((first + last) / 2 - at) * 0.28) / (last - first + 1));
}

/** @param {Scene} scene */
export function doors({ board: { doors: slots } }) {
  const added = addedTo(slots);
  const standing = slots.map((slot, at) => {
    const twins = slots.slice(0, at).filter(({ color }) => color === slot.color).length;
    const attributes = {
      key: `${slot.color}-${twins}`,
      class: "door-slot",
      "data-place": "doors",
      "data-at": at,
      "data-lit": slot.lit,
      "data-explain": added?.subjects[at] ?? `${slot.color}-door`,
      style: { "--at": position(slots, at), "--shape": `url("${artUrl(`doors/${slot.color}-lit`)}")` },
    };
    const light = slot.lit && h("span", { class: "door-light" }, doorShape(slot));
    return h("span", attributes, doorShape({ ...slot, lit: false }), light, added?.marks[at]);
  });
  // Each keeps its place among the nodes, so that two Doors slide when they trade places on the wall.
  standing.sort((one, other) => String(one.key).localeCompare(String(other.key)));
  const reached = Math.min(slots.filter((slot) => slot.lit).length, slots.length - 1);
  const walker = picture("scenes/walker", { class: "doors-walker", style: { "--at": position(slots, reached) } });
  const row = { class: "doors-row", role: "img", "data-place": "doors", "aria-label": describeDoors(slots) };
  return h(
    "div",
    { class: "doors" },
    ["gable", "onion"].map((roof) => picture(`table/turret-${roof}`, { class: "doors-turret" })),
    h("div", { ...row, style: { "--count": String(slots.length) } }, walker, standing),
    h("p", { class: "doors-caption", "aria-hidden": true }, h("b", null, `${doorsGained(slots)}. `), added?.caption),
  );
}
