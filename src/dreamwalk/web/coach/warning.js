import { h } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { sentences } from "../table/drawing.js";
import { tableSheet } from "../table/sheets/sheet.js";
import { button } from "../ui/controls.js";
import { fetchVerdict } from "./api.js";
import { coach, percent, said } from "./wording.js";

/**
 * Whether the moves may be sent. It tells what is wrong with them, and leaves the better move to be found.
 * @param {import("../table/types.js").Desk} desk
 * @param {string[]} moves
 * @returns {Promise<boolean>}
 */
export async function warnOfBlunder(desk, moves) {
  if (!settings.coachWarns) return true;
  // If the coach cannot be reached, the move itself will tell why.
  const verdict = await fetchVerdict(desk.table, moves).catch(() => null);
  if (desk.signal.aborted) return false;
  if (!verdict?.is_blunder) return true;
  const { played, better } = verdict;
  const cost = coach("warning.text", { before: percent(better.chance), after: percent(played.chance) });
  return new Promise((resolve) => {
    const back = button(coach("warning.back"), () => sheet.close(), { kind: "gold" });
    const anyway = button(coach("warning.anyway"), () => sheet.close("yes"));
    for (const control of [back, anyway]) control.classList.add("answer");
    const content = [
      h("p", { class: "quiet" }, sentences(cost, said(played.reason))),
      h("div", { class: "button-row" }, anyway, back),
    ];
    const sheet = tableSheet(coach("warning.title"), content, () => resolve(sheet.returnValue === "yes"));
    back.focus();
  });
}
