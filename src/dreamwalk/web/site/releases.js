/** Installs the site for playing offline, and moves to a new release on the home screen, where nothing is being decided. */

import { onScreen } from "../core/router.js";
import { followStatus, status } from "../transport/status.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** On the home screen, with nothing touched since it was shown. */
let isIdleAtHome = false;

export function followReleases() {
  const workers = serviceWorkers();
  if (!workers) return;
  const install = () => workers.register("service-worker.js").then(follow, () => {});
  // At a first visit this would take the line from the files of the first move.
  if (workers.controller) install();
  followStatus((now) => (now.status === "settled" || needsNewRelease()) && install());
  addEventListener("online", () => registration && install());
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  onScreen((name) => {
    isIdleAtHome = name === "home";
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
  moveOn();
}

function moveOn() {
  const { waiting, active } = registration ?? {};
  if (!waiting || !active || !(isIdleAtHome || needsNewRelease())) return;
  waiting.onstatechange = () => waiting.state === "activated" && location.reload();
  waiting.postMessage("take over");
}

function needsNewRelease() {
  const now = status();
  return now.status === "failed" && now.cause === "database-newer";
}
