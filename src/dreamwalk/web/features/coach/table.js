/** The coach at the table. The game's kind says how it serves. */

import { h } from "../../core/dom.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { icon } from "../../ui/art.js";
import { settingSwitch } from "../../ui/controls.js";
import { fetchReview } from "./api.js";
import { expertsReasons, reviewCommentary } from "./commentary.js";
import { hints } from "./hints.js";
import { warnOfBlunder } from "./warning.js";
import { coach } from "./wording.js";

/** @import {Extension} from "../../table/extensions.js" */

export const styles = ["features/coach/coach.css"];

/** @type {Extension} */
const absent = {
  menu() {
    const action = () => tableSheet(coach("name"), () => h("p", { class: "quiet" }, coach("not-for-rules")));
    return [{ icon: "hint", label: coach("name"), action }];
  },
};

/** @type {Extension} */
const adviser = {
  ...hints,
  async send(gesture, onward, scene) {
    if (await warnOfBlunder(scene, gesture.moves)) return hints.send?.(gesture, onward, scene);
  },
  settled(scene) {
    const { table, asides, controller } = scene;
    if (!table.result) return hints.settled?.(scene);
    if (!("review" in asides)) controller.learn("review", fetchReview(table.id, controller.signal));
  },
  ending: (usual, scene) => ({ ...usual, content: [reviewOffer(scene), ...usual.content] }),
  menu({ table }) {
    const openSettings = () =>
      tableSheet(coach("name"), () => [settingSwitch("coachChances"), settingSwitch("coachWarns")]);
    return [
      table.result
        ? { icon: "hint", label: coach("review.title"), href: `/game/${table.id}/review` }
        : { icon: "hint", label: coach("name"), action: openSettings },
    ];
  },
};

/** @type {import("../../table/extensions.js").Joining} */
export function join({ id, allows, has_coach }, replaying, signal) {
  if (!has_coach) return absent;
  if (replaying) return allows.coach === "expert" ? expertsReasons : reviewCommentary(id, signal);
  return allows.coach === "board" || allows.coach === "puzzle" ? hints : adviser;
}

/** @param {import("../../table/types.js").Scene} scene The accuracy joins the link once the review is done. */
function reviewOffer({ table: { id }, asides }) {
  const accuracy = asides.review?.account.accuracy ?? null;
  const figure = accuracy !== null && h("b", null, coach("review.accuracy-of", { accuracy: Math.round(accuracy) }));
  return h(
    "a",
    { class: "ending-onward review-offer answer", href: `/game/${id}/review`, "data-key": "review" },
    icon("hint"),
    h("span", null, figure, " ", coach("review.offer")),
    icon("next"),
  );
}
