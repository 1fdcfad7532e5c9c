/** A drawn Door, and a Nightmare. */

import { sentences } from "../../core/words.js";
import { icon, picture } from "../../ui/art.js";
import { tell } from "../drawing.js";
import { cardFace, colorOf, doorShape, kindOf, nameOf } from "../parts/card.js";
import { drawnCard, fan, moth } from "./emblems.js";
import { askOptions } from "./options.js";
import { movesOf, planningTip, warnings } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */
/** @import {Option} from "./options.js" */

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askDoor(desk) {
  const card = desk.scene().table.view.drawn ?? "";
  const unlocks = movesOf(desk, "unlock");
  const describe = () => {
    const ways = unlocks.map(({ move, subject, name, facts }) => ({
      moves: [move],
      label: tell(subject === name ? "door.unlock-button" : "door.unlock-shared"),
      note: sentences(
        tell(`door.outcome.${facts.wins ? "wins" : (facts.door?.outcome ?? "gained")}`),
        warnings(facts),
        planningTip(desk, facts),
      ),
      art: cardFace(name, { "data-shared": subject !== name }),
      lifts: [subject],
    }));
    const pass = { moves: ["pass"], label: tell("door.pass-button"), note: tell("door.pass-note") };
    return {
      title: nameOf("door"),
      look: { ...drawnCard(card), heading: tell("door.heading", { card }) },
      options: [
        {
          title: tell(
            unlocks.length === 1 && unlocks[0].subject !== unlocks[0].name ? "door.use-shared" : "door.unlock",
            { key: unlocks[0].name },
          ),
          art: cardFace(unlocks[0].name),
          ways,
        },
        { title: tell("door.pass"), art: picture("scenes/limbo", { class: "mark" }), ways: [pass] },
      ],
    };
  };
  const [{ move, facts }] = unlocks;
  return askOptions(desk, describe, facts.confirm ? "pass" : move);
}

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askNightmare(desk) {
  return askOptions(desk, () => ({
    title: nameOf("nightmare"),
    look: { ...moth(), heading: tell("nightmare.heading") },
    options: [loseKey(desk), loseDeck(desk), loseHand(desk), loseDoor(desk), punish(desk)],
  }));
}

/**
 * @param {Desk} desk
 * @returns {Option}
 */
function loseKey(desk) {
  const keys = movesOf(desk, "lose").filter(({ name }) => kindOf(name) === "key");
  const count = desk.scene().table.facts.hand.filter(({ card }) => kindOf(card) === "key").length;
  const ways = keys.map(({ move, subject, name, facts }) => ({
    moves: [move],
    label: tell(subject === name ? "nightmare.key-button" : "nightmare.shared-key-button", { card: name }),
    note: warnings(facts) || tell(count > 1 ? "nightmare.key-note" : "nightmare.only-key", { card: name, count }),
    art: cardFace(name, { "data-shared": subject !== name }),
    lifts: [subject],
  }));
  const art = fan(keys.map(({ name }) => cardFace(name)));
  return { title: tell("nightmare.key"), note: tell("nightmare.keys", { count }), art, ways };
}

/**
 * @param {Desk} desk
 * @returns {Option}
 */
function loseDeck(desk) {
  const { deck, top } = desk.scene().table.view;
  const ways = movesOf(desk, "lose")
    .filter(({ name }) => name === "deck")
    .map(({ move, facts }) => {
      const cost = tell("nightmare.deck-note", { cards: facts.loses?.cards ?? 0, count: deck });
      return { moves: [move], label: tell("nightmare.deck-button"), note: lossNote(cost, facts) };
    });
  return { title: tell("nightmare.deck"), art: fan([0, 1, 2].map((at) => cardFace(top[at] ?? "?"))), ways };
}

/**
 * @param {Desk} desk
 * @returns {Option}
 */
function loseHand(desk) {
  const { hand } = desk.scene().table.facts;
  const held = hand.map(({ card }) => card);
  const lifts = hand.map(({ card, shared }) => (shared ? `shared ${card}` : card));
  const ways = movesOf(desk, "lose")
    .filter(({ name }) => name === "hand")
    .map(({ move, facts }) => {
      const cost = tell("nightmare.hand-note", { count: facts.loses?.cards ?? 0 });
      return { moves: [move], label: tell("nightmare.hand"), note: lossNote(cost, facts), lifts };
    });
  return { title: tell("nightmare.hand"), art: fan(held.map((card) => cardFace(card))), ways };
}

/**
 * @param {Desk} desk
 * @returns {Option}
 */
function loseDoor(desk) {
  const { view, seat } = desk.scene().table;
  const doors = movesOf(desk, "lose").filter(({ name }) => kindOf(name) === "door");
  const shape = (/** @type {string} */ card) => doorShape({ color: colorOf(card), lit: true, goal: null });
  const note = tell("nightmare.door-note", { count: view.doors[seat].length });
  const ways = doors.map(({ move, name, facts }) => ({
    moves: [move],
    label: tell("nightmare.door-button", { card: name }),
    note: warnings(facts) || sentences(note, facts.reopens && tell("nightmare.reopens")),
    art: shape(name),
  }));
  return { title: tell("nightmare.door"), note, art: fan(doors.map(({ name }) => shape(name))), ways };
}

/**
 * @param {Desk} desk
 * @returns {Option}
 */
function punish(desk) {
  const { facts, view } = desk.scene().table;
  const ways = facts.spells.flatMap(({ name, move, cost }) => {
    if (name !== "punishment" || !move) return [];
    const note = tell("nightmare.spell-note", { cost, count: view.discard.length });
    return { moves: [move, "pay auto"], label: tell("spells.cast", { name }), note };
  });
  return { title: nameOf("punishment"), art: icon("marks/spell-punishment"), ways };
}

/**
 * @param {string} cost
 * @param {import("../types.js").MoveFacts} facts
 */
function lossNote(cost, facts) {
  const count = facts.loses?.keys;
  return sentences(cost, count && tell("nightmare.with-keys", { count }), warnings(facts));
}
