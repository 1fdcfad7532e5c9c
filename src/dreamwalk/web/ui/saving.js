/** Exporting a file. A page never learns whether a download was kept, and a messenger's browser often drops it. */

import { IS_INSIDE_APP } from "../core/browser.js";
import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { button } from "./controls.js";
import { copyableRecord } from "./copying.js";
import { openSheet } from "./sheet.js";

const DOWNLOAD_KEPT_MS = 60000;

/**
 * Gives the words for what is known to have happened.
 * @param {string} name
 * @param {Blob | string} content
 */
export function exportFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  if (!IS_INSIDE_APP) return say("shell.export.handed", { name });
  const doubt = say("shell.export.doubt", { name });
  const files = [new File([content], name)];
  const send = () => navigator.share({ files }).catch(() => {});
  openSheet(say("shell.export.doubt-title"), () => [
    h("p", { class: "quiet" }, doubt),
    navigator.canShare?.({ files }) && button(say("shell.export.send"), send, { icon: "export" }),
    typeof content === "string"
      ? copyableRecord(content, say("shell.export.as-text"), say("shell.export.copy"))
      : h("p", { class: "quiet" }, say("shell.export.one-by-one")),
  ]);
  return doubt;
}
