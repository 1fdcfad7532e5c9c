/** The coach at the table. The game's kind says how it serves. */

import { h } from "../../core/dom.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { icon } from "../../ui/art.js";
import { settingSwitch } from "../../ui/controls.js";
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
  ending: (usual, { table }) => ({ ...usual, content: [reviewOffer(table.id), ...usual.content] }),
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

/** @param {string} id */
function reviewOffer(id) {
  return h(
    "a",
    { class: "ending-onward review-offer answer", href: `/game/${id}/review`, "data-key": "review" },
    icon("hint"),
    h("span", null, h("b", null, coach("review.title")), " ", coach("review.question")),
    icon("next"),
  );
}
