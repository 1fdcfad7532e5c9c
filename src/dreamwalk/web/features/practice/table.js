/** Practice at the table: a second try leads back to its review, and a puzzle's first move is judged before it is played. */

import { h } from "../../core/dom.js";
import { capital, sentences } from "../../core/words.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { attempt } from "../../ui/attempt.js";
import { askSheet } from "../../ui/sheet.js";
import { fetchVerdict } from "../coach/api.js";
import { openHint } from "../coach/hints.js";
import { sideOf } from "../coach/sides.js";
import { coach, named, percent, said } from "../coach/wording.js";
import { startPuzzle } from "./puzzles.js";

/** @import {Extension} from "../../table/extensions.js" */
/** @import {Verdict} from "../../transport/types.js" */

const nextPuzzle = () => startPuzzle({ replace: true });

/** @param {import("../../table/types.js").Table} table */
const isOpen = ({ gestures, result }) => gestures === 0 && !result;

/** @type {Extension} */
const secondTry = {
  banner: () => coach("practice.banner"),
  menu: ({ table: { about } }) =>
    about.origin ? [{ icon: "back", label: coach("practice.back"), href: `/game/${about.origin}/review` }] : [],
};

/** @type {Extension} */
const puzzle = {
  banner: () => coach("practice.puzzle"),
  speech({ table, asides, controller }) {
    if (!isOpen(table)) return null;
    /** @type {Verdict | null} */
    const miss = asides.miss;
    if (!miss)
      return { text: coach("practice.ask"), note: coach(`practice.from-${table.about.puzzle ? "own" : "coach"}`) };
    const { played, better, measure } = miss;
    const move = table.view.looking.length ? coach("hint.arranged") : capital(named(played.decision));
    const gap = coach(measure === "cards" ? "practice.gap-cards" : "practice.gap", { best: percent(better.chance) });
    return {
      text: coach("practice.wrong", { move, chance: percent(played.chance) }),
      note: sentences(said(played.reason), gap),
      actions: [{ key: "reveal", label: coach("practice.reveal"), run: () => openHint(controller) }],
    };
  },
  menu: () => [{ icon: "next", label: coach("practice.next"), action: () => attempt(nextPuzzle) }],
  ending: (usual) => ({
    ...usual,
    content: [],
    actions: [usual.actions[0], { key: "next", label: coach("practice.next"), kind: "gold", run: nextPuzzle }],
  }),
  async send(gesture, onward, { table, controller }) {
    if (!isOpen(table)) return onward(gesture);
    const verdict = await attempt(() => fetchVerdict(table, gesture.moves));
    if (!verdict || controller.signal.aborted) return;
    controller.note({ miss: verdict.is_good ? null : verdict });
    if (verdict.is_good && (await praise(verdict))) await onward(gesture);
  },
};

/** @type {import("../../table/extensions.js").Joining} */
export function join({ allows }, replaying) {
  if (replaying) return {};
  return allows.coach === "puzzle" ? puzzle : allows.coach === "adviser" ? secondTry : {};
}

/**
 * @param {Verdict} verdict
 * @returns {Promise<boolean>} Whether the player wants to play on.
 */
async function praise({ played, better, grade }) {
  const content = () => [
    h("div", { class: "coach-sides" }, sideOf(played, coach(grade ? "practice.as-good" : "practice.answer"), true)),
    !grade && better.reason && h("p", null, said(better.reason)),
  ];
  /** @type {import("../../ui/sheet.js").Answer[]} */
  const answers = [
    { value: "play-on", label: coach("practice.play-on") },
    { value: "next", label: coach("practice.next"), kind: "gold", focused: true },
  ];
  const answer = await askSheet(coach("practice.right"), content, answers, tableSheet);
  if (answer === "next") await attempt(nextPuzzle);
  return answer === "play-on";
}
