/** Installs the site for playing offline, and moves to a new release on the home screen, where nothing is being decided. */

import { raiseCaution } from "../core/cautions.js";
import { examineHost, wordsOf } from "../core/file-check.js";
import { onScreen } from "../core/router.js";
import { language } from "../core/words.js";
import { RELEASE_NAME } from "../transport/place.js";
import { followStatus, status } from "../transport/status.js";
import { isPageNeeded } from "../ui/keeping.js";

const SCRIPT = "service-worker.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** On the home screen, with nothing touched since it was shown. */
let isIdleAtHome = false;

export function followReleases() {
  const workers = serviceWorkers();
  if (!isSecureContext) raiseCaution("no-https");
  if (!workers) return;
  workers.onmessage = ({ data, ports }) => (data.unfit ? explainUnfit(data.unfit) : ports[0]?.postMessage("running"));
  const install = () => workers.register(SCRIPT).then(follow, () => explainUnfit(SCRIPT));
  // At a first visit this would take the line from the files of the first move.
  if (workers.controller) install();
  followStatus((now) => (now.status === "settled" || needsNewRelease()) && install());
  addEventListener("online", () => registration && install());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
    refill();
  });
  onScreen((name) => {
    isIdleAtHome = name === "home";
    refill();
    moveOn();
  });
  for (const touch of ["pointerdown", "keydown"]) {
    addEventListener(touch, () => {
      isIdleAtHome = false;
    });
  }
}

/** None over plain HTTP, and where storage is blocked even asking may throw. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {ServiceWorkerRegistration} [found] Test tools that block service workers give none. */
function follow(found) {
  if (!found) return;
  registration = found;
  found.onupdatefound = () => found.installing?.addEventListener("statechange", moveOn);
  found.installing?.addEventListener("statechange", moveOn);
  refill();
  moveOn();
}

/** Another app may have deleted the files since. While Python loads, it needs the line more. */
function refill() {
  if (status().status !== "loading") registration?.active?.postMessage("refill");
}

/** @param {string} path A file that kept a release from being installed. */
async function explainUnfit(path) {
  const finding = await examineHost(path);
  if (!finding) return;
  const isUpdate = registration?.active && !path.includes(RELEASE_NAME) && (await isThisReleaseKept());
  raiseCaution(isUpdate ? "no-update" : "no-offline", () => ({ cause: wordsOf(finding, language()) }));
}

function moveOn() {
  const { waiting, active } = registration ?? {};
  if (!waiting || !active || !((isIdleAtHome && !isPageNeeded()) || needsNewRelease())) return;
  // After its caches were deleted, the page may have come from the host, and be the new release already.
  waiting.onstatechange = async () =>
    waiting.state === "activated" && !(await isThisReleaseKept()) && location.reload();
  waiting.postMessage("take over");
}

function isThisReleaseKept() {
  return caches.has(`dreamwalk ${registration?.scope} ${RELEASE_NAME}`);
}

function needsNewRelease() {
  const now = status();
  return now.status === "failed" && now.cause === "database-newer";
}
