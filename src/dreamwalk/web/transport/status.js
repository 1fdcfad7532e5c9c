/** How far Python has come on the site. */

import { wordsOf } from "../core/file-check.js";
import { canSay, language, say } from "../core/words.js";

/** @import {Failure, Status} from "./messages.js" */

const changes = new EventTarget();

/** @type {Status} */
let current = { status: "loading", percent: 0 };

export function status() {
  return current;
}

/** @param {Status} next */
export function setStatus(next) {
  if (JSON.stringify(next) === JSON.stringify(current)) return;
  current = next;
  changes.dispatchEvent(new Event("change"));
}

/** @param {(status: Status) => void} listener It is called at once, too. */
export function followStatus(listener) {
  changes.addEventListener("change", () => listener(current));
  listener(current);
}

/** @param {Failure} failure */
export function causeOf({ cause, finding }) {
  if (finding) return wordsOf(finding, language());
  const key = `shell.site.failed.${cause}`;
  return say(canSay(key) ? key : "shell.site.failed.data");
}
