import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { button } from "../../ui/controls.js";
import { tell } from "../drawing.js";
import { tableSheet } from "./sheet.js";

/** @import {Table} from "../types.js" */

/**
 * Asks once if the server marks any of these moves as one that players regret.
 * @param {Table} table
 * @param {string[]} moves
 */
export function confirmMoves({ facts }, moves) {
  const topic = moves.map((move) => facts.moves[move]?.confirm).find(Boolean);
  return !topic || confirmed(topic);
}

/**
 * @param {string} topic Its words are under `table.confirm`.
 * @returns {Promise<boolean>}
 */
export function confirmed(topic) {
  return new Promise((resolve) => {
    const refuse = button(say("shell.cancel"), () => sheet.close());
    const agree = button(tell(`confirm.${topic}.yes`), () => sheet.close("yes"), { kind: "rose" });
    for (const control of [refuse, agree]) control.classList.add("answer");
    const content = [
      h("p", { class: "quiet" }, tell(`confirm.${topic}.text`)),
      h("div", { class: "button-row" }, refuse, agree),
    ];
    const sheet = tableSheet(tell(`confirm.${topic}.title`), content, () => resolve(sheet.returnValue === "yes"));
    refuse.focus();
  });
}
