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

test("on one device the caption speaks to whoever moved, but not in a replay", async () => {
  const { captionOf } = await load("table/parts/words.js");
  const frame = { told: { key: "log.told.to-doors", values: { items: ["red-door"], count: 1 } } };
  const caption = (mode, replaying) => captionOf({ frame, table: { mode }, replaying });
  assert.equal(caption("device", false), "You open a red Door!");
  assert.equal(caption("device", true), "Gained a red Door!");
  assert.equal(caption("computer", false), "Gained a red Door!");
});

test("a link is an answer only if it was sent as one, and never to its own sender", async () => {
  const { topicOf } = await load("features/challenge/topic.js");
  const { remember } = await load("core/storage.js");
  const result = (count, name = "") => ({ won: true, count, name });
  const topic = (sender, isAnswer) => topicOf({ sender, own: result(5) }, isAnswer);
  assert.deepEqual([topic(result(7), false), topic(result(7), true)], ["challenge", "answer"]);
  assert.deepEqual([topic(result(5), false), topic(result(5), true)], ["yours", "answer"]);
  remember("signature", " Ola ");
  assert.deepEqual([topic(result(5, "Ola"), true), topic(result(5, "Jan"), true)], ["yours", "answer"]);
  assert.equal(topicOf({ sender: result(5), own: null }, true), "challenge");
});
