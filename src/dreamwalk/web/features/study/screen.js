/** The way in to the study board: the position editor, or a position that came in a link. */

import { h } from "../../core/dom.js";
import { show } from "../../core/view.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { fan } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button, iconButton } from "../../ui/controls.js";
import { cautionNotes } from "../../ui/keeping.js";
import { notice } from "../../ui/page.js";
import { askForRecord } from "../../ui/pasting.js";
import { enterGame } from "../../ui/starting.js";
import { showEditor } from "../positions/editor.js";
import { studyRecord } from "./opening.js";
import { recordInAddress } from "./sharing.js";
import { sayStudy } from "./wording.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const shared = await recordInAddress();
  if (shared === null) throw new ApiError(sayStudy("damaged-link"), "no-position");
  if (shared) return void show(root, () => offer(shared));
  const words = () => ({ title: sayStudy("title"), label: sayStudy("start") });
  await showEditor(root, visit, { words, start: studyRecord, tools });
}

/** @param {string} rules */
function tools(rules) {
  const deal = oneAtATime(() => enterGame(call("study_deal", { rules })));
  return [
    button(sayStudy("fresh"), deal, { id: "fresh" }),
    iconButton("import", sayStudy("paste"), () => askForRecord(studyRecord)),
  ];
}

/**
 * Opening the link starts nothing, so a link preview or a reload makes no board.
 * @param {string} record
 */
function offer(record) {
  const open = oneAtATime(() => studyRecord(record, { replace: true }));
  return notice(
    { art: fan("green-key", "nightmare", "red-sun"), title: sayStudy("shared"), text: sayStudy("shared-about") },
    cautionNotes(),
    button(sayStudy("start"), open, { kind: "gold", id: "start" }),
    h("a", { class: "button plain", href: "/study" }, sayStudy("title")),
  );
}
