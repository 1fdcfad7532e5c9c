/** The review of a finished game. */

import { fill, h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { loadStyles } from "../../core/styles.js";
import { doorShape } from "../../table/parts/card.js";
import { describeDoors } from "../../table/parts/doors.js";
import { tell } from "../../table/wording.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { showPage } from "../../ui/page.js";
import { createExpertsGame, fetchReview, tryAgain } from "../coach/api.js";
import { coach, said } from "../coach/wording.js";
import { account } from "./account.js";
import { chart } from "./chart.js";
import { mistakeList, RANKED, tableLinks } from "./mistakes.js";

/** @import {Mistake, Review} from "../../transport/types.js" */

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { params, query, signal }) {
  await loadStyles("/static/features/coach/coach.css");
  const bar = h("progress", { "aria-label": coach("review.working"), value: 0 });
  const waiting = h("div", { class: "review-waiting" }, picture("scenes/walker"), coach("review.working"), bar);
  const body = showPage(root, coach("review.title"), waiting);
  const review = await fetchReview(params.id, signal, (share) => {
    bar.value = share;
  });
  if (!review) return;
  const newDream = h("a", { class: "button", href: "/new" }, coach("review.new"));
  const nothing = h("div", { class: "review-waiting" }, coach("review.no-decisions"), newDream);
  fill(body, review.turns.length ? reviewed(review, newDream, Number(query.get("line") ?? -1)) : nothing);
  if (query.has("line")) body.querySelector(".mistake.chosen")?.scrollIntoView({ block: "center" });
}

/**
 * @param {Review} review
 * @param {HTMLElement} newDream
 * @param {number} wanted The line of a mistake or a slip to open.
 */
function reviewed(review, newDream, wanted) {
  const { turns, mistakes } = review;
  let line = 0;
  const pickMistake = (/** @type {Mistake} */ mistake) => pick(mistake.turn, mistake);
  const plot = chart(review, mistakes.slice(0, RANKED), pick);
  const list = mistakeList(review, pickMistake);
  const label = h("span");
  const again = button(
    label,
    oneAtATime(() => tryAgain(review, line)),
    { kind: "gold", icon: "again", id: "again" },
  );
  const see = h("div", { class: "review-see" });

  /**
   * @param {number} turn
   * @param {Mistake} [mistake]
   */
  function pick(turn, mistake = mistakes.find((each) => each.turn === turn)) {
    line = (mistake ?? turns[turn - 1]).line;
    label.textContent = coach("review.again", { turn });
    plot.show(turn, mistake);
    list.show(mistake);
    fill(see, !mistake && [h("span", null, coach("review.drag")), tableLinks(review, turns[turn - 1].position)]);
  }

  // With no mistake to mend, the turn worth another try is the one where the luck turned.
  const first = [...mistakes, ...review.slips].find((each) => each.line === wanted) ?? mistakes[0];
  pick(first?.turn ?? review.unluckiest?.turn ?? 1, first);
  return h(
    "div",
    { class: "review" },
    outcome(review),
    h("div", { class: "review-course" }, plot.element, see, list.element),
    h("div", { class: "review-aside" }, account(review), onward(review)),
    h("div", { class: "review-actions" }, newDream, again),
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

/** @param {Review} review */
function onward(review) {
  const label = h("span", null, coach("review.expert"));

  async function watch() {
    label.textContent = coach("review.expert-working");
    const { id } = await createExpertsGame(review).finally(() => {
      label.textContent = coach("review.expert");
    });
    if (label.isConnected) await navigate(`/game/${id}/replay?play`);
  }

  return [
    review.has_deal && button(label, oneAtATime(watch), { icon: "eye", id: "expert" }),
    review.mistakes.length > 0 && button(coach("review.practice"), () => navigate("/practice"), { icon: "hint" }),
  ];
}
