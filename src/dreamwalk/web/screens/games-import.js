/** Opening a record: chosen, dropped or pasted. */

import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { readText } from "../ui/files.js";
import { askForRecord, refusalOf } from "../ui/pasting.js";
import { openSheet } from "../ui/sheet.js";
import { enterGame } from "../ui/starting.js";

/** Enough for the application to refuse a file as too large, in any encoding. */
const MOST_READ_BYTES = 2_100_000;

/** @param {string} [pasted] */
export function askForText(pasted) {
  askForRecord(open, pasted);
}

/** @param {File} file */
export async function openFile(file) {
  const cause = await refusalOf(readText(file.slice(0, MOST_READ_BYTES)).then(open));
  if (!cause) return;
  // The cause names a line of the file, so it must stay up for as long as the player needs it.
  openSheet(say("shell.games.not-imported"), [
    h("p", { class: "games-file" }, file.name),
    h("p", { class: "page-error" }, cause),
  ]);
}

/** @param {string} text */
async function open(text) {
  await enterGame(call("import_record", { file: new Blob([text]) }));
}
