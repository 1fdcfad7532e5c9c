/** The page's way to post.js, which seals letters and takes them to the relays. */

import { fileUrl } from "../../core/files.js";
import { say } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { onDataChange } from "../../transport/worker.js";
import { toast } from "../../ui/toast.js";

/** The site's own, which its content security policy names too. No link can add to them. */
export const RELAYS = document.documentElement.dataset.relays?.split(" ").filter(Boolean) ?? [];

const changes = new EventTarget();
/** @type {import("./post/index.js").Carrier | undefined} */
let carrier;
/** While post.js loads no relay has been tried, so none is said to be out of reach. */
let hasFailedToLoad = false;

/** @returns {Promise<typeof import("./post/index.js")>} */
export function loadPost() {
  return import(fileUrl("post.js")).catch(() => {
    hasFailedToLoad = true;
    changes.dispatchEvent(new Event("change"));
    throw new ApiError(say("phones.not-loaded"), "not-downloaded");
  });
}

/** It contacts a relay only for games whose two players have agreed to that. */
export async function startCarrying() {
  if (!RELAYS.length) return;
  const { Carrier } = await loadPost();
  if (carrier) return;
  const started = new Carrier(RELAYS, call, {
    onChange: () => changes.dispatchEvent(new Event("change")),
    onReplaced: () => toast(say("phones.replaced")),
  });
  carrier = started;
  onDataChange((isOwn, isStored) => started.noteChange(isOwn, isStored));
  addEventListener("online", () => started.wake());
  addEventListener("offline", () => started.wake());
  document.addEventListener("visibilitychange", () => document.hidden || started.wake());
  await started.sync();
}

/** For a visit that has not opened such a game yet. */
export async function resumeCarrying() {
  if (!carrier && RELAYS.length && (await call("list_mailboxes")).some(({ by_relay }) => by_relay))
    await startCarrying();
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onCarrierChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * What the relays are doing for a game.
 * @param {string} mailbox
 * @param {boolean} byRelay
 */
export function reachOf(mailbox, byRelay) {
  const isUsed = byRelay && RELAYS.length > 0;
  return {
    isUsed,
    hears: isUsed && (carrier?.hears(mailbox) ?? !hasFailedToLoad),
    isTaking: isUsed && (carrier?.isTaking(mailbox) ?? !hasFailedToLoad),
    refusal: carrier?.refusalIn(mailbox) ?? "",
  };
}

export function whoCarries() {
  return say("phones.carriers", { relays: RELAYS.map((url) => new URL(url).host) });
}
