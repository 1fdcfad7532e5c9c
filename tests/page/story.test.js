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

function ended(ending, deck, lit, limbo = [], discard = [], seats = [{}]) {
  const doors = Array.from({ length: 8 }, (_, at) => ({ color: "red", lit: at < lit }));
  return { ending, seats, view: { deck, limbo, discard, extra: { turn: 31 } }, facts: { doors } };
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
  [ended("deal", 0, 4), times(9, nightmare), "You faced 9 Nightmares and walked on, until the cards ran out."],
  [
    ended("refill", 0, 7, [], ["red-door"]),
    [],
    "A discarded red Door never came back, and there is no way out without it.",
  ],
  [ended("won", 30, 8, [], [], [{}, {}]), times(4, nightmare), "4 Nightmares came, and neither of you lost a Door."],
  [ended("gave-up", 0, 7), [], "You woke before the night was over."],
])
  test(story, () => assert.equal(storyOf(table, log), story));

test("a caption says who did it: the partner by name, and on one device whoever moved", async () => {
  const { captionOf } = await load("table/parts/words.js");
  function caption(mode, other, { replaying = false, key = "log.told.to-doors" } = {}) {
    const frame = { told: { key, values: { items: ["red-door"], count: 1 } } };
    return captionOf({ frame, table: { mode, seat: 0, seats: [{ kind: "you" }, other] }, replaying });
  }
  assert.equal(caption("device", { kind: "you" }), "You open a red Door!");
  assert.equal(caption("device", { kind: "you" }, { replaying: true }), "Gained a red Door!");
  assert.equal(caption("computer", { kind: "computer" }), "Computer opens a red Door!");
  assert.equal(caption("computer", { kind: "computer" }, { key: "log.you.to-doors" }), "You open a red Door!");
  assert.equal(caption("link", { kind: "partner", name: "Ola" }), "Ola opens a red Door!");
});
