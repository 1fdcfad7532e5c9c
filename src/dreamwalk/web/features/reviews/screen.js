/** The review of a finished game. It opens with the accuracy, the best decision and one lesson; the rest folds away. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { show } from "../../core/view.js";
import { capital, percentOf } from "../../core/words.js";
import { tell } from "../../table/wording.js";
import { ApiError } from "../../transport/error.js";
import { icon, picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { goWhenReady } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { createExpertsGame, fetchReview, lessonsOf, momentsOf, tryAgain } from "../coach/api.js";
import { inBrief } from "../coach/sides.js";
import { coach, said } from "../coach/wording.js";
import { account } from "./account.js";
import { chart } from "./chart.js";
import { finestDecision, fold, mainLesson, otherLessons, tableLinks } from "./lessons.js";

/** @import {Takeaway, Moment, Review} from "../../transport/types.js" */

/**
 * @typedef {object} Reading
 * @property {Review} review
 * @property {Map<Takeaway, Moment>} chosen The example that each lesson shows, where it is not the first.
 * @property {Takeaway} [linked] The one that the address names.
 * @property {number} [turn] The one picked on the chart.
 * @property {boolean} expertPlays
 */

export const styles = ["features/coach/coach.css", "features/reviews/review.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { params, query, signal }) {
  const update = show(root, waiting, { share: 0 });
  const review = await fetchReview(params.id, signal, (share) => update({ share })).catch(async (error) => {
    if (!(error instanceof ApiError && error.code === "not-over") || signal.aborted) throw error;
    // Its end was undone.
    await navigate(`/game/${params.id}`, { replace: true });
    toast(error.message);
  });
  if (!review) return;
  if (!review.turns.length) return void show(root, nothingToReview);
  const wanted = momentsOf(review).find(({ line }) => String(line) === query.get("line"));
  const linked = wanted && lessonsOf(review).find(({ moments }) => moments.includes(wanted));
  const chosen = new Map(linked && [[linked, wanted]]);
  show(root, view, { review, chosen, linked, expertPlays: false });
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

/** @type {import("../../core/view.js").View<Reading>} */
function view(reading, update) {
  const { review, chosen, linked } = reading;
  const { finest } = review.account;
  /** @type {import("./lessons.js").Choosing} */
  const choosing = { chosen, choose: (lesson, moment) => update({ chosen: chosen.set(lesson, moment) }) };
  return page(
    coach("review.title"),
    h(
      "div",
      { key: "review", class: "review" },
      outcome(review),
      h("div", { class: "review-column" }, finest && finestDecision(finest), mainLesson(review, choosing, linked)),
      h(
        "div",
        { class: "review-column" },
        course(reading, update),
        otherLessons(review, choosing, linked),
        fold("account", coach("review.question"), account(review)),
        onward(reading, update),
      ),
    ),
  );
}

/** @param {Review} review */
function outcome({ ending, mode, doors, account: { accuracy, on_luck } }) {
  const count = doors.filter((slot) => !slot.lit).length;
  const kind = ending === "won" || ending === "gave-up" ? ending : count ? "short" : "doors-only";
  // Either of two people apart may have given up.
  const heading = tell(kind === "gave-up" && mode === "link" ? "parting.given-up" : `end.heading.${kind}`, { count });
  const dial =
    accuracy !== null &&
    h(
      "p",
      { class: "review-accuracy", title: coach("review.accuracy-about"), style: { "--share": String(accuracy / 100) } },
      h("b", { class: "serif" }, percentOf(accuracy / 100)),
      " ",
      coach("review.accuracy"),
    );
  return h(
    "div",
    { class: "review-outcome" },
    dial,
    h("div", null, h("h2", null, heading), h("p", null, said(on_luck))),
  );
}

/** @type {import("../../core/view.js").View<Reading>} */
function course({ review, chosen, turn: picked }, update) {
  const { lesson } = review.account;
  const shown = lesson && (chosen.get(lesson) ?? lesson.moments[0]);
  // With no mistake to mend, the turn worth another try is the one where the luck turned.
  const turn = picked ?? shown?.turn ?? review.unluckiest?.turn ?? 1;
  const moment = picked ? momentsOf(review).find((one) => one.turn === turn) : shown;
  const { line } = moment ?? review.turns[turn - 1];
  const again = oneAtATime(() => tryAgain(review, line));
  const brief = moment && inBrief(moment.verdict);
  const below =
    picked || !lesson
      ? [
          brief && h("p", null, `${capital(brief.text.replaceAll("*", ""))}. ${brief.note}`),
          h("button", { class: "review-link", onclick: again }, coach("review.again", { turn }), icon("next")),
          tableLinks(review, line),
        ]
      : coach("review.drag");
  return [chart(review, { turn, moment }, (turn) => update({ turn })), h("div", { class: "review-see" }, below)];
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
    review.account.lesson && h("a", { class: "button", href: "/practice" }, icon("hint"), coach("review.practice")),
    newDream(),
  ];
}
