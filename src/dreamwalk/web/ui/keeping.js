/** Telling the player when this browser will not keep their games, or may not. */

import { IS_SITE } from "../core/address.js";
import { IS_INSIDE_APP, IS_INSTALLED, IS_SAFARI } from "../core/browser.js";
import { cautions, raiseCaution } from "../core/cautions.js";
import { h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";
import { openSheet } from "./sheet.js";
import { toast } from "./toast.js";

let errands = 0;

/**
 * Runs work that goes on after its screen is left, and that loading the page anew would cut off.
 * @template Value
 * @param {() => Promise<Value>} work
 */
export function keepPageFor(work) {
  errands += 1;
  return work().finally(() => {
    errands -= 1;
  });
}

/** Whether the page holds something that a reload would lose: such work, a sheet's link, or games that are not stored. */
export function isPageNeeded() {
  return errands > 0 || document.querySelector("dialog[open], [data-holds-games]") !== null;
}

/** @param {"nothing" | "without"} [cause] The browser stores nothing, or what it holds is out of reach. */
export function warnNothingIsKept(cause = "nothing") {
  if (raiseCaution(cause)) toast(say(`shell.keeping.${cause}`), { trouble: true });
}

/** For each screen on which a link may open. */
export function cautionNotes() {
  const notes = cautions().map((text) => h("p", null, icon("info"), text));
  return h("div", { class: "keeping-notes" }, notes);
}

export function isSafariUntold() {
  return IS_SITE && IS_SAFARI && !IS_INSTALLED && !IS_INSIDE_APP && !recall("safari-told");
}

export function warnOfSafari() {
  remember("safari-told", true);
  openSheet(say("shell.keeping.safari-title"), () => [
    h("p", { class: "quiet" }, say("shell.keeping.safari")),
    h("p", { class: "quiet" }, say("shell.keeping.safari-install")),
    h("a", { class: "button gold", href: "/data" }, icon("export"), say("shell.keeping.export")),
  ]);
}
