/** What the player sees in place of a screen: a wrong address, a refusal, or a server or a Python that is not there. */

import { IS_SITE } from "../core/address.js";
import { h } from "../core/dom.js";
import { remount } from "../core/router.js";
import { show } from "../core/view.js";
import { onLanguageChange, say } from "../core/words.js";
import { ApiError } from "../transport/error.js";
import { playerNow } from "../transport/player.js";
import { causeOf, status } from "../transport/status.js";
import { picture } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/page.js";

const RETRY_MS = 1000;
const LOST_CODES = ["no-game", "no-position", "bad-invitation", "seat-taken", "link-cut"];

/** @type {import("../core/router.js").Screen["mount"]} */
export function mount(root) {
  show(root, () => lost(say("shell.trouble.no-page")));
}

/** @type {import("../core/router.js").Rescue} */
export async function showTrouble(root, error, { signal }) {
  root.className = "screen";
  const start = status();
  if (start.status === "failed") return show(root, () => failedStart(start));
  const refusal = error instanceof ApiError && error.code !== "offline" ? error : null;
  if (refusal) {
    // The application words its refusals, so it must be asked again.
    onLanguageChange(remount, signal);
    return show(root, () => (LOST_CODES.includes(refusal.code) ? lost : failure)(refusal.message));
  }
  // A file that would not load may mean a fault of ours, or a server that is gone.
  if (!IS_SITE && (error instanceof ApiError || !(await serverAnswers()))) return waitForServer(root, signal);
  console.error(error);
  show(root, () => failure(say("shell.trouble.fault")));
}

/** @param {string} text */
function lost(text) {
  return notice({ art: picture("scenes/limbo"), title: say("shell.trouble.lost"), text }, homeLink("gold"));
}

/** @param {string} text */
function failure(text) {
  const message = { art: picture("cards/nightmare"), title: say("shell.trouble.failed"), text };
  return notice(message, againButton(), homeLink("plain"));
}

/** @param {Parameters<typeof causeOf>[0]} start */
function failedStart(start) {
  return notice(
    { art: picture("cards/nightmare"), title: say("shell.site.cannot-start"), text: causeOf(start) },
    start.cause === "python" && h("code", { class: "site-detail" }, start.detail.slice(-300)),
    againButton(),
  );
}

function serverGone() {
  return notice(
    { art: picture("cards/back"), title: say("shell.trouble.gone"), text: say("shell.trouble.gone-about") },
    h("p", { class: "page-waiting", role: "status" }, say("shell.trouble.waiting")),
  );
}

function againButton() {
  return button(say("shell.trouble.again"), () => location.reload(), { kind: "gold", icon: "again" });
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function waitForServer(root, signal) {
  show(root, serverGone);
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!signal.aborted && !(await serverAnswers()));
  // A reload, because a module or a style sheet that once failed is never asked for again.
  if (!signal.aborted) location.reload();
}

function serverAnswers() {
  return playerNow().then(
    () => true,
    (error) => error.code !== "offline",
  );
}

/** @param {string} kind */
function homeLink(kind) {
  return h("a", { class: ["button", kind], href: "/" }, say("shell.trouble.home"));
}
