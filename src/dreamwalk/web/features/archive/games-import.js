/** Opening a record: chosen, dropped or pasted. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { askForRecord, refusalOf } from "../../ui/pasting.js";
import { openSheet } from "../../ui/sheet.js";
import { enterGame } from "../../ui/starting.js";

/** @param {string} [pasted] */
export function askForText(pasted) {
  askForRecord((text) => open(new Blob([text])), pasted);
}

/** @param {File} file */
export async function openFile(file) {
  const cause = await refusalOf(open(file));
  if (!cause) return;
  // The cause names a line of the file, so it must stay up for as long as the player needs it.
  openSheet(say("shell.games.not-imported"), [
    h("p", { class: "games-file" }, file.name),
    h("p", { class: "page-error" }, cause),
  ]);
}

/** @param {Blob} file */
async function open(file) {
  await enterGame(call("import_record", { file }));
}
