import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./page.js";

const { storyOf } = await load("table/story.js");

const times = (count, event) => Array(count).fill(event);
const turn = { kind: "turn" };
const draw = { kind: "card", source: "deck", target: "hand" };
const nightmare = { kind: "card", card: "nightmare", source: "deck", target: "drawn" };
const gain = { kind: "card", source: "deck", target: "doors" };
const lose = { kind: "card", source: "doors", target: "limbo" };

function ended(ending, deck, lit, limbo = []) {
  const doors = Array.from({ length: 8 }, (_, at) => ({ color: "red", lit: at < lit }));
  return { ending, seats: [{}], view: { deck, limbo, extra: { turn: 31 } }, facts: { doors } };
}

for (const [table, log, story] of [
  [ended("won", 0, 8), times(10, nightmare), "You made it on the very last card, after 10 Nightmares."],
  [ended("won", 1, 8), [], "That was close: just one card was left."],
  [
    ended("won", 6, 8),
    [turn, ...times(3, gain), ...times(9, draw), turn, ...times(5, gain), ...times(12, draw)],
    "With 23 cards to go you were still 5 Doors short, and you found them all.",
  ],
  [ended("won", 30, 8), [gain, lose, gain], "You lost a Door on the way, and won it back."],
  [ended("won", 30, 8), times(4, nightmare), "4 Nightmares came, and you never lost a Door."],
  [ended("refill", 0, 7), [], "When the cards ran out, only the red Door was still shut."],
  [ended("refill", 0, 7, ["red-door"]), [], "When the cards ran out, the red Door was waiting in Limbo."],
  [ended("refill", 0, 4), [turn, lose, turn, lose], "You held 6 Doors at your best, and the night took some back."],
  [ended("deal", 0, 4), [turn, gain], "The cards ran out in turn 31."],
  [ended("gave-up", 9, 7), [], "You gave up before the deck ran out."],
])
  test(story, () => assert.equal(storyOf(table, log), story));
