import assert from "node:assert/strict";
import { test } from "node:test";
import { eachServed, load, sceneOf, sitAt, useLanguage } from "./page.js";

const { boardOf, inSlots } = await load("table/board.js");
const { planChange, planDeal } = await load("table/motion/plan.js");
const { buttonFor, legalMoves } = await load("table/moves.js");
const { movePart } = await load("table/extensions.js");
const { tableView } = await load("table/view.js");

function cardsOn({ hand, partner, pool, labyrinths, doors, deck, drawn, looking, discard, limbo, zones }) {
  const { towers = [], catchers = [], denizens = [] } = zones;
  const places = [hand, partner, pool, labyrinths, drawn, looking, discard, limbo, towers, catchers, denizens];
  return deck + doors.filter(({ lit }) => lit).length + places.flat(2).filter(Boolean).length;
}

async function checkGame(t, { name, log, tables, study }) {
  await t.test(`every change is acted out, and no frame makes or loses a card: ${name}`, async () => {
    await sitAt(tables[0]);
    let board = planDeal(tables[0], boardOf(tables[0], {}), log).outcome;
    for (const [at, table] of tables.slice(1).entries()) {
      const earlier = tables[at];
      const motion = { events: table.events, backward: table.change.kind === "undo" };
      const plan = planChange(earlier, board, table, motion, []);
      assert.ok(plan, `no plan for version ${table.version}`);
      // Only the cards that pay for a spell leave the screen.
      const [fewest, most] = [cardsOn(board), cardsOn(plan.outcome)].sort((one, other) => one - other);
      assert.equal(most - fewest, Math.abs((table.view.removed?.length ?? 0) - (earlier.view.removed?.length ?? 0)));
      for (const step of plan.steps) {
        assert.ok(step.board.deck >= 0);
        assert.ok(cardsOn(step.board) >= fewest && cardsOn(step.board) <= most, `version ${table.version}`);
      }
      board = plan.outcome;
    }
  });

  await t.test(`a study board does not act out the game that it came from: ${name}`, async () => {
    await sitAt(study.table);
    assert.equal(planDeal(study.table, boardOf(study.table, {}), study.log), null);
  });

  await t.test(`every move can be selected, by a selection that survives being stored: ${name}`, async () => {
    await sitAt(tables[0]);
    for (const [at, table] of tables.entries()) {
      await useLanguage(at % 2 ? "pl" : "en");
      const scene = sceneOf(table);
      tableView(scene);
      for (const move of legalMoves(table)) {
        if (movePart(move, scene, "hasControl") || buttonFor(scene.question, [move.text])) continue;
        const selection = scene.question.selectionFor?.([move.text]);
        assert.ok(selection, `${move.text} at ${table.view.step}`);
        const chosen = sceneOf(table, JSON.parse(JSON.stringify(selection)));
        tableView(chosen);
        const isWhole = !["pay", "keys"].includes(table.view.step);
        assert.ok(!isWhole || buttonFor(chosen.question, [move.text]), `${move.text} at ${table.view.step}`);
      }
    }
  });

  await t.test(`events that do not lead to the true board are not acted out: ${name}`, async () => {
    const [[dealt, next], later] = [tables, tables.at(-1)];
    await sitAt(dealt);
    assert.ok(planChange(dealt, boardOf(dealt, {}), next, { events: next.events }, []));
    assert.ok(!planChange(dealt, boardOf(dealt, {}), later, { events: next.events }, []));
  });
}

test("seeded games", async (t) => {
  for await (const game of eachServed("games")) await checkGame(t, game);
});

test("a card keeps its slot, and a new one takes the gap", () => {
  assert.deepEqual(inSlots(["a", "b", "a", "c"], ["a", "a", "d", "c"], 5), ["a", "d", "a", "c", null]);
});
