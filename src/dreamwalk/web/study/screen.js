/** The way in to the study board: the position editor, or a position that came in a link. */

import { h } from "../core/dom.js";
import { positionEditor } from "../features/positions/editor.js";
import { studyRecord } from "../features/study/opening.js";
import { sayStudy } from "../features/study/wording.js";
import { ApiError } from "../transport/error.js";
import { call } from "../transport/index.js";
import { oneAtATime } from "../ui/attempt.js";
import { button, iconButton } from "../ui/controls.js";
import { fan } from "../ui/fan.js";
import { cautionNotes } from "../ui/keeping.js";
import { showNotice, showPage } from "../ui/page.js";
import { askForRecord } from "../ui/pasting.js";
import { enterGame } from "../ui/starting.js";
import { recordInAddress } from "./link.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  const shared = await recordInAddress();
  if (shared === null) throw new ApiError(sayStudy("damaged-link"), "no-position");
  if (shared) return offer(root, shared, signal);
  /** @param {() => string} rules */
  const tools = (rules) => {
    const deal = () => enterGame(call("study_deal", { rules: rules() }));
    return [
      button(sayStudy("fresh"), oneAtATime(deal), { id: "fresh" }),
      iconButton("import", sayStudy("paste"), () => askForRecord(studyRecord)),
    ];
  };
  showPage(root, sayStudy("title"), await positionEditor({ label: sayStudy("start"), start: studyRecord, tools }));
}

/**
 * Opening the link starts nothing, so a link preview or a reload makes no board.
 * @param {HTMLElement} root
 * @param {string} record
 * @param {AbortSignal} signal
 */
function offer(root, record, signal) {
  const open = oneAtATime(() => studyRecord(record, { replace: true }));
  showNotice(
    root,
    { art: fan("green-key", "nightmare", "red-sun"), title: sayStudy("shared"), text: sayStudy("shared-about") },
    cautionNotes(signal),
    button(sayStudy("start"), open, { kind: "gold", id: "start" }),
    h("a", { class: "button plain", href: "/study" }, sayStudy("title")),
  );
}
