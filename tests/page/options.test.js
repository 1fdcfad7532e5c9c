import assert from "node:assert/strict";
import { test } from "node:test";
import { eachServed, load, sceneOf, served, sitAt, useLanguage } from "./page.js";

const { buttonFor, legalMoves } = await load("table/moves.js");
const { twoDoors, spies, paradox } = await served("questions");

const nodesIn = (node) =>
  [node].flat(9).flatMap((each) => (each?.props ? [each, ...nodesIn(each.props.children)] : []));

/** What each gesture that the question leads to is called, once it is selected. */
function wordsOfOptions({ table, log }) {
  const { question } = sceneOf(table, {}, log);
  const gestures = legalMoves(table).flatMap(({ text, rescue }) => (rescue ? [[text], rescue.moves] : [[text]]));
  return gestures.flatMap((moves) => {
    const selection = question.selectionFor?.(moves) ?? {};
    const { question: chosen, board } = sceneOf(table, selection, log);
    const button = buttonFor(chosen, moves);
    // An option has only its label. A card that is lifted or picked also shows, and says its name.
    const lifted = chosen.lifted?.map((at) => [board.hand[at], board.sources[at]]);
    const pressed = nodesIn(chosen.panel?.body).map(({ props }) => props["aria-pressed"] && props["aria-label"]);
    const beside = !(selection.chosen && chosen.panel) && [
      chosen.prompt,
      lifted,
      pressed.filter(Boolean),
      board.pool[selection.slot],
    ];
    return button ? { moves: button.moves.join(", "), words: JSON.stringify([button.label, beside]) } : [];
  });
}

async function assertToldApart(questions) {
  await sitAt(questions[0].table);
  for (const language of ["en", "pl"]) {
    await useLanguage(language);
    for (const question of questions) {
      const movesBy = new Map();
      for (const { words, moves } of wordsOfOptions(question)) {
        assert.equal(movesBy.get(words) ?? moves, moves, words);
        movesBy.set(words, moves);
      }
    }
  }
}

test("different moves never have the same words", async (t) => {
  await t.test("a Door in the deck and one caught", () => assertToldApart([twoDoors]));
  for await (const { name, questions } of eachServed("walks")) await t.test(name, () => assertToldApart(questions));
});

test("a look leaves known cards in the order in which they lay", async () => {
  await sitAt(spies.table);
  const { moves } = sceneOf(spies.table, {}, spies.log).question.actions[0];
  assert.deepEqual(moves.slice(0, 3), ["put nightmare", "put blue-moon", "put red-key"]);
});

test("a card on its way beneath the deck is not said to fit the run", async () => {
  await sitAt(paradox.table);
  await useLanguage("en");
  const saysItFits = (moves) => {
    const selection = sceneOf(paradox.table, {}, paradox.log).question.selectionFor(moves);
    const { body } = sceneOf(paradox.table, selection, paradox.log).question.panel;
    return nodesIn(body).some(({ props }) => props.children === "Fits the run");
  };
  assert.deepEqual([saysItFits(["put blue-moon"]), saysItFits(["put nightmare"])], [true, false]);
});
