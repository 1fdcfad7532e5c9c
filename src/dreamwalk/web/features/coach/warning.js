import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { sentences } from "../../core/words.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { askSheet } from "../../ui/sheet.js";
import { fetchVerdict } from "./api.js";
import { coach, percent, said } from "./wording.js";

/**
 * Whether the moves may be sent. It tells what is wrong with them, and leaves the better move to be found.
 * @param {import("../../table/types.js").Scene} scene
 * @param {string[]} moves
 * @returns {Promise<boolean>}
 */
export async function warnOfBlunder({ table, controller }, moves) {
  if (!settings.coachWarns || table.chance) return true;
  // If the coach cannot be reached, the move itself will tell why.
  const verdict = await fetchVerdict(table, moves).catch(() => null);
  if (controller.signal.aborted) return false;
  if (!verdict?.is_blunder) return true;
  const { played, better, measure } = verdict;
  const cost =
    measure === "cards"
      ? coach("warning.text-cards")
      : coach("warning.text", { before: percent(better.chance), after: percent(played.chance) });
  /** @type {import("../../ui/sheet.js").Answer[]} */
  const answers = [
    { value: "anyway", label: coach("warning.anyway") },
    { value: "back", label: coach("warning.back"), kind: "gold", focused: true },
  ];
  const text = () => h("p", { class: "quiet" }, sentences(cost, said(played.reason)));
  return (await askSheet(coach("warning.title"), text, answers, tableSheet)) === "anyway";
}
