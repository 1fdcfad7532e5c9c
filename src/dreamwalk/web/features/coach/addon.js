/** The coach at the table: what it adds depends on the kind of game. */

import { h } from "../../core/dom.js";
import { loadStyles } from "../../core/styles.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { settingSwitch } from "../../ui/controls.js";
import { puzzle } from "../practice/puzzle.js";
import { commentary } from "./commentary.js";
import { reviewOffer } from "./ending.js";
import { Hints } from "./hints.js";
import { warnOfBlunder } from "./warning.js";
import { coach } from "./wording.js";

/** @import {Addon} from "../../table/addons.js" */
/** @import {Controller} from "../../table/types.js" */

/**
 * @param {Controller} controller
 * @returns {Promise<Addon | null>}
 */
export async function addon(controller) {
  const { kind, has_coach } = controller.table;
  if (kind === "lesson") return null;
  if (!has_coach) return { menu: () => [{ icon: "hint", label: coach("name"), action: explainAbsence }] };
  await loadStyles("/static/features/coach/coach.css");
  if (controller.scene().replaying) return commentary(controller);
  if (kind === "study") return new Hints(controller, () => true).addon();
  return kind === "puzzle" ? puzzle(controller) : adviser(controller);
}

function explainAbsence() {
  tableSheet(coach("name"), h("p", { class: "quiet" }, coach("not-for-rules")));
}

/**
 * @param {Controller} controller
 * @returns {Addon}
 */
function adviser(controller) {
  const { id, kind, tag } = controller.table;
  const isSecondTry = kind === "practice";
  const openSettings = () => tableSheet(coach("name"), [settingSwitch("coachChances"), settingSwitch("coachWarns")]);
  return {
    ...new Hints(controller).addon(),
    allows: (moves) => warnOfBlunder(controller, moves),
    banner: () => (isSecondTry ? coach("practice.banner") : null),
    ending: (usual) => ({ ...usual, content: [reviewOffer(id), usual.content] }),
    menu: () => [
      controller.table.result
        ? { icon: "hint", label: coach("review.title"), href: `/game/${id}/review` }
        : { icon: "hint", label: coach("name"), action: openSettings },
      isSecondTry && Boolean(tag) && { icon: "back", label: coach("practice.back"), href: `/game/${tag}/review` },
    ],
  };
}
