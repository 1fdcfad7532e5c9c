import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, useLanguage } from "./page.js";

const { rulesIndex } = await load("features/rules/topics.js");
const [, ...LINES] = readFileSync(new URL("rules-questions.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const QUESTIONS = LINES.map((line) => line.split(" | ")).filter(([, , answers]) => answers !== "-");
const idsFor = (typed) =>
  rulesIndex()
    .find(typed)
    .entries.map(({ id }) => id);
const placeOfAnswer = (row, column) => idsFor(row[column]).findIndex((id) => row[2].split(" ").includes(id));

for (const [column, language] of ["en", "pl"].entries()) {
  test(`everyday questions find their answers: ${language}`, async () => {
    await useLanguage(language);
    const places = QUESTIONS.map((row) => placeOfAnswer(row, column));
    const missed = QUESTIONS.filter((_, at) => places[at] < 0 || places[at] > 2).map((row) => row[column]);
    assert.deepEqual(places.slice(0, 5), [0, 0, 0, 0, 0]);
    assert.ok(places.filter((place) => place === 0).length >= 0.75 * places.length);
    assert.ok(missed.length <= 5, `not among the first three: ${missed.join("; ")}`);
  });
}

test("a word is found while it is being typed, and nonsense finds nothing", async () => {
  await useLanguage("pl");
  assert.match(idsFor("INKAN")[0], /incantation/);
  assert.deepEqual(idsFor("<b>(xyz"), []);
  assert.deepEqual(idsFor("koszmar ".repeat(100_000)), idsFor("koszmar ".repeat(25)));
});
