/** What the page does only on the site: it shows Python's start, says why one failed, and looks after the data. */

import { h } from "../core/dom.js";
import { onScreen, remount } from "../core/router.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { resumeCarrying } from "../features/phones/carrying.js";
import { resumeFarewells } from "../features/phones/farewells.js";
import { hasStored } from "../transport/lead.js";
import { followStatus, status } from "../transport/status.js";
import { isWithoutStored, keepNothing } from "../transport/worker.js";
import { button } from "../ui/controls.js";
import { warnNothingIsKept } from "../ui/keeping.js";
import { followReleases } from "./releases.js";

export function startSite() {
  // With a doubled slash the page would look for its games under another name.
  if (location.pathname.includes("//") && !hasStored())
    location.replace(location.origin + location.pathname.replace(/\/+/g, "/") + location.hash);
  const loading = document.body.appendChild(document.createElement("aside"));
  loading.className = "site-loading";
  const update = show(loading, waiting, { now: status() });
  followReleases();
  followStatus((now) => {
    update({ now });
    if (now.status === "ready" && !now.keeps) warnNothingIsKept(isWithoutStored() ? "without" : "nothing");
    if (now.status === "failed") remount();
  });
  // A first visit has no game to carry. Later, home comes after an import and before most else.
  const isFirstVisit = !hasStored();
  let screens = 0;
  onScreen((name) => {
    screens += 1;
    // If it fails, so does the game's own table, which says why.
    if (screens === 1 ? !isFirstVisit : name === "home") resumeCarrying().catch(() => {});
  });
  resumeFarewells();
  addEventListener("online", resumeFarewells);
  // Firefox asks the player, so not before there is a game to keep.
  const asking = new AbortController();
  onScreen((name) => {
    if (name !== "game") return;
    asking.abort();
    navigator.storage?.persist?.().catch(() => {});
  }, asking.signal);
}

/** @param {{now: import("../transport/messages.js").Status}} state */
function waiting({ now }) {
  return now.status === "loading" ? progress(now.percent) : now.status === "unreachable" && unreachable();
}

/** @param {number} percent */
function progress(percent) {
  const label = say(percent < 100 ? "shell.site.loading" : "shell.site.starting", { percent });
  return h("label", null, label, h("progress", { max: 100, value: percent < 100 ? percent : null }));
}

function unreachable() {
  return h(
    "div",
    { class: "page-panel site-unreachable", role: "alert" },
    h("p", null, say("shell.site.unreachable")),
    h(
      "div",
      { class: "button-row" },
      button(say("shell.site.keep-nothing"), keepNothing),
      button(say("shell.site.reload"), () => location.reload(), { kind: "gold" }),
    ),
  );
}
