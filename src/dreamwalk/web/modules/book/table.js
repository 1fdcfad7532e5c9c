/** The Book at the table: Goals and spells. */

import { h } from "../../core/dom.js";
import { term } from "../../core/words.js";
import { cardExplanation } from "../../table/explanations.js";
import { nameOf } from "../../table/parts/card.js";
import { pileSection } from "../../table/sheets/piles.js";
import { tell } from "../../table/wording.js";
import { punish, rescue } from "./options.js";
import { askDraw, askParadox, askPay, askPayFirst, askPlanning } from "./questions.js";
import { casting, spellActions, spellList } from "./spells.js";

const GOAL = "goal:";
const SPELL = "spell:";

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "book",
  // The Doors stand evenly, in the order of the Goals.
  board(board, { facts }) {
    board.doors = facts.doors.map((slot) => ({ ...slot }));
  },
  wall(slots) {
    const colors = slots.filter((slot) => slot.goal).map((slot) => slot.color);
    return {
      marks: slots.map(({ goal }) => goal && h("span", { class: ["goal-number", goal === 1 && "next"] }, goal)),
      subjects: slots.map(({ goal, color }) => (goal ? `${GOAL}${color}-door` : null)),
      spoken: colors.length ? tell("doors.goals", { colors }) : "",
      caption: colors.length ? tell("doors.next", { color: colors[0] }) : "",
    };
  },
  part: spellList,
  sections: ({ view }, sheet) => sheet === "piles" && pileSection("removed", view.removed, true),
  event({ kind, name = "" }) {
    const [verb, spell] = name.split(" ");
    if (kind === "move" && verb === "cast") return { icon: `marks/spell-${spell}`, play: casting(spell) };
    return kind === "move" && verb === "exchange" && { icon: "marks/spell-planning" };
  },
  explain(subject) {
    const name = subject.slice(subject.indexOf(":") + 1);
    if (subject.startsWith(SPELL)) return { art: null, name: nameOf(name), text: term(name, "about") };
    return subject.startsWith(GOAL) && cardExplanation(name, tell("explain.goal"));
  },
  help: { rules: { draw: "spells", pay: "spells", planning: "spells", paradox: "spells" } },

  questions: { draw: askDraw, pay: askPay, "pay-first": askPayFirst, planning: askPlanning, paradox: askParadox },
  options: { nightmare: punish, door: rescue, search: rescue },
  move: ({ verb, rescue: way, reopens }, { table }) => ({
    hasControl: verb === "cast",
    // Once the Door is at hand, the rescue is an option of its own.
    tip: reopens ? tell("nightmare.reopens") : Boolean(way) && table.view.step === "turn" && tell("warn.planning"),
  }),
  // A panel hides the list of spells.
  ask: (usual, scene) =>
    usual.panel && !scene.selection.opened
      ? { ...usual, actions: [...usual.actions, ...spellActions(scene, true)] }
      : usual,
});
