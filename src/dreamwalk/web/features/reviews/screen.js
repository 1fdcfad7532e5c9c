/** The review of a finished game. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { loadStyles } from "../../core/styles.js";
import { show } from "../../core/view.js";
import { doorShape } from "../../table/parts/card.js";
import { describeDoors } from "../../table/parts/doors.js";
import { tell } from "../../table/wording.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { goWhenReady } from "../../ui/starting.js";
import { createExpertsGame, fetchReview, tryAgain } from "../coach/api.js";
import { coach, said } from "../coach/wording.js";
import { account } from "./account.js";
import { chart } from "./chart.js";
import { mistakeList, RANKED, tableLinks } from "./mistakes.js";

/** @import {Mistake, Review} from "../../transport/types.js" */

/**
 * @typedef {object} Reading
 * @property {Review} review
 * @property {number} turn The one picked.
 * @property {Mistake} [mistake] The one that lies open.
 * @property {boolean} more Whether the fold of the lesser mistakes is open.
 * @property {boolean} slips And that of the slips.
 * @property {boolean} expertPlays
 */

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { params, query, signal }) {
  await loadStyles("/static/features/coach/coach.css");
  const update = show(root, waiting, { share: 0 });
  const review = await fetchReview(params.id, signal, (share) => update({ share }));
  if (!review) return;
  if (!review.turns.length) return void show(root, nothingToReview);
  const wanted = Number(query.get("line") ?? -1);
  const first = [...review.mistakes, ...review.slips].find(({ line }) => line === wanted) ?? review.mistakes[0];
  // With no mistake to mend, the turn worth another try is the one where the luck turned.
  const turn = first?.turn ?? review.unluckiest?.turn ?? 1;
  const folded = { review, more: false, slips: false, expertPlays: false };
  show(root, view, { ...folded, ...picking(folded, turn, first) });
  if (query.has("line")) root.querySelector(".mistake.chosen")?.scrollIntoView({ block: "center" });
}

/** @param {{share: number}} state */
function waiting({ share }) {
  const bar = h("progress", { "aria-label": coach("review.working"), value: share });
  return page(
    coach("review.title"),
    h("div", { class: "review-waiting" }, picture("scenes/walker"), coach("review.working"), bar),
  );
}

function nothingToReview() {
  return page(coach("review.title"), h("div", { class: "review-waiting" }, coach("review.no-decisions"), newDream()));
}

const newDream = () => h("a", { class: "button", href: "/new" }, coach("review.new"));

/**
 * What changes when a turn is picked: its mistake opens, and so does the fold that holds it.
 * @param {Pick<Reading, "review" | "more" | "slips">} reading
 * @param {number} turn
 * @param {Mistake} [mistake]
 */
function picking({ review, more, slips }, turn, mistake = review.mistakes.find((one) => one.turn === turn)) {
  const isAmong = (/** @type {Mistake[]} */ some) => some.some((one) => one === mistake);
  return { turn, mistake, more: more || isAmong(review.mistakes.slice(RANKED)), slips: slips || isAmong(review.slips) };
}

/** @type {import("../../core/view.js").View<Reading>} */
function view(reading, update) {
  const { review, turn, mistake } = reading;
  const { line, position } = mistake ?? review.turns[turn - 1];
  const see = !mistake && [h("span", null, coach("review.drag")), tableLinks(review, position)];
  const again = oneAtATime(() => tryAgain(review, line));
  const course = [
    chart(review, review.mistakes.slice(0, RANKED), reading, (turn) => update(picking(reading, turn))),
    h("div", { class: "review-see" }, see),
    mistakeList(review, reading, (one) => update(picking(reading, one.turn, one)), update),
  ];
  const actions = [
    newDream(),
    button(h("span", null, coach("review.again", { turn })), again, { kind: "gold", icon: "again", id: "again" }),
  ];
  return page(
    coach("review.title"),
    h(
      "div",
      { key: "review", class: "review" },
      outcome(review),
      h("div", { class: "review-course" }, course),
      h("div", { class: "review-aside" }, account(review), onward(reading, update)),
      h("div", { class: "review-actions" }, actions),
    ),
  );
}

/** @param {Review} review */
function outcome({ ending, mode, doors: slots, account: { answer } }) {
  const count = slots.filter((slot) => !slot.lit).length;
  const kind = ending === "won" || ending === "gave-up" ? ending : count ? "short" : "doors-only";
  // Either of two people apart may have given up.
  const heading = tell(kind === "gave-up" && mode === "link" ? "parting.given-up" : `end.heading.${kind}`, { count });
  const doors = slots.map((slot) => doorShape({ ...slot, goal: null }));
  return h(
    "div",
    { class: "review-outcome" },
    h("h2", null, heading),
    h("div", { class: "review-doors", role: "img", "aria-label": describeDoors(slots) }, doors),
    h("p", null, said(answer)),
  );
}

/** @type {import("../../core/view.js").View<Reading>} */
function onward({ review, expertPlays }, update) {
  const label = h("span", null, coach(expertPlays ? "review.expert-working" : "review.expert"));

  const watch = () =>
    goWhenReady(async () => {
      update({ expertPlays: true });
      const { id } = await createExpertsGame(review).finally(() => update({ expertPlays: false }));
      return `/game/${id}/replay?play`;
    });

  return [
    review.has_deal && button(label, oneAtATime(watch), { icon: "eye", id: "expert" }),
    review.mistakes.length > 0 && button(coach("review.practice"), () => navigate("/practice"), { icon: "hint" }),
  ];
}
