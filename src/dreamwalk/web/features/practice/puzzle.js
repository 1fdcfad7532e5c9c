/** A puzzle at the table: the first move is judged before it is played. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { recall } from "../../core/storage.js";
import { sentences } from "../../core/words.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { keepSlots } from "../../table/slots.js";
import { call } from "../../transport/index.js";
import { attempt, oneAtATime } from "../../ui/attempt.js";
import { askSheet } from "../../ui/sheet.js";
import { fetchVerdict } from "../coach/api.js";
import { Hints } from "../coach/hints.js";
import { sideOf } from "../coach/sides.js";
import { coach, figure, said } from "../coach/wording.js";

/** @import {Addon} from "../../table/addons.js" */
/** @import {Verdict} from "../../transport/types.js" */

/** @returns {{theme?: string, level?: string}} What the player last chose to practice. */
export const wishes = () => Object(recall("practice"));

/** @param {{replace?: boolean}} [options] */
export async function startPuzzle(options) {
  const from = location.href;
  const { id } = await call("new_puzzle", wishes());
  if (location.href === from) await navigate(`/game/${id}`, options);
}

const nextPuzzle = () => startPuzzle({ replace: true });

/**
 * @param {import("../../table/types.js").Controller} controller
 * @returns {Addon}
 */
export function puzzle(controller) {
  // All before the puzzle counts as its deal, which the table would act out for a game that is new to it.
  keepSlots(controller.table, controller.scene().board);
  const hints = new Hints(controller, () => false);
  const usual = hints.addon();
  const isOpen = () => controller.table.gestures === 0 && !controller.table.result;
  /** @type {Verdict | null} */
  let miss = null;
  const leave = oneAtATime(nextPuzzle);

  function task() {
    if (!miss)
      return { text: coach("practice.ask"), note: coach(`practice.from-${controller.table.tag ? "own" : "coach"}`) };
    const { played, better, measure } = miss;
    const gap = coach("practice.gap", { played: figure(played, measure), best: figure(better, measure) });
    return {
      text: coach("practice.wrong"),
      note: sentences(said(played.reason), gap),
      actions: [{ key: "reveal", label: coach("practice.reveal"), run: () => hints.open() }],
    };
  }

  return {
    ...usual,
    banner: () => coach("practice.puzzle"),
    hides: ["replay", "share", "export", "give-up"],
    speech: () => usual.speech?.() ?? (isOpen() ? task() : null),
    menu: () => [{ icon: "next", label: coach("practice.next"), action: leave }],
    ending: (ending) => ({
      ...ending,
      content: [],
      links: [],
      actions: [ending.actions[0], { key: "next", label: coach("practice.next"), kind: "gold", run: leave }],
    }),
    async allows(moves) {
      if (!isOpen()) return true;
      const verdict = await attempt(() => fetchVerdict(controller.table, moves));
      if (!verdict || controller.signal.aborted) return false;
      miss = verdict.is_good ? null : verdict;
      controller.refresh();
      return verdict.is_good && praise(verdict);
    },
  };
}

/**
 * @param {Verdict} verdict
 * @returns {Promise<boolean>} Whether the player wants to play on.
 */
async function praise({ played, better, grade, measure }) {
  const content = [
    h(
      "div",
      { class: "coach-sides" },
      sideOf(played, coach(grade ? "practice.as-good" : "practice.answer"), true, measure),
    ),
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
