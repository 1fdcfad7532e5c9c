import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./page.js";

const { accuracyPanel } = await load("features/statistics/form.js");

const wordsOf = (node) =>
  node?.props ? wordsOf(node.props.children) : Array.isArray(node) ? node.map(wordsOf).join(" ") : node || "";

function told(first, now, more = {}) {
  const accuracy = [first, now].map((mean, at) => ({ game: 10 * (at + 1), mean, smooth: mean, over: 10 }));
  return wordsOf(accuracyPanel({ accuracy, is_reviewing: false, level: null, games_to_level: 3, ...more }));
}

test("only a change of accuracy that chance would not bring is remarked on", () => {
  assert.match(told(70, 80), /Up from 70%/);
  assert.match(told(80, 70), /It was 80%/);
  assert.doesNotMatch(told(81, 82) + told(82, 79), /when you began/);
});

test("no more games are asked for while some wait for their review", () => {
  assert.match(told(80, 80), /3 more games/);
  assert.doesNotMatch(told(80, 80, { is_reviewing: true }), /more games/);
});
