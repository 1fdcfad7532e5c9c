import assert from "node:assert/strict";
import { test } from "node:test";
import { load, served } from "./page.js";

const { highlights } = await load("table/entries.js");
const { literal, stressed, unstressed } = await load("table/wording.js");
const { movesOf, orderFor, orderOf, tapped } = await load("table/questions/arrangement.js");
const TURNS = await served("turns");

for (const [name, most, words] of [
  ["plain", 1, "Ola discards a brown Moon."],
  [
    "doors",
    1,
    "Ola plays a red Sun, opens a red Door, loses a green Door to Limbo, and sends your brown Door to Limbo.",
  ],
  ["escape", 3, "Ola makes an Escape."],
  ["lost hand", 1, "Ola draws a Nightmare and gives up the hand."],
  ["two Nightmares", 1, "Ola draws 2 Nightmares and discards a red Key."],
  ["overload", 2, "Ola discards a brown Moon. Overload! One Catcher is lost."],
])
  test(`a turn is told by what mattered most: ${name}`, () =>
    assert.equal(highlights(TURNS[name], most, "Ola"), words));

test("a message's stars stress words, and a player's own stay stars", () => {
  const message = `*Your turn*, ${literal("*Jan*")}`;
  assert.equal(unstressed(message), "Your turn, *Jan*");
  assert.deepEqual(
    stressed(message).map((part) => part.type ?? part),
    ["", "em", ", *Jan*"],
  );
});

test("the first tap of a Prophecy discards, and two more trade places", () => {
  const [cards, tray] = [["a", "b", "a", "c"], { verb: "discard", exactlyOne: true }];
  const order = [1, 0, 3].reduce((sofar, id) => tapped(sofar, id, tray), orderOf([...cards.keys()], {}));
  assert.deepEqual(movesOf(order, cards, tray), ["discard b", "put c", "put a", "put a"]);
  assert.deepEqual(movesOf(orderFor(["discard b", "put c"], cards, tray), cards, tray), movesOf(order, cards, tray));
});

test("an order of other cards is dropped", () => {
  assert.deepEqual(orderOf([0, 1], { row: [2, 0], apart: [1] }), { row: [0, 1], apart: [] });
});
