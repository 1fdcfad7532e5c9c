/** The last letters of deleted games. Each is kept, sealed and without its keys, until a relay has it. */

import { recall, remember } from "../../core/storage.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { STORE_NAME } from "../../transport/place.js";
import { loadPost, RELAYS } from "./carrying.js";

/** @import {Event} from "nostr-tools/pure" */

const KEY = `farewells ${STORE_NAME}`;
const KEPT_SECONDS = 30 * 24 * 3600;
/** It doubles at each try, since some relays ban after ten refusals. */
const FIRST_WAIT_MS = 20_000;

let tries = 0;
let isWaiting = false;

/** @returns {Event[]} Read each time, since another tab may have posted some. */
function kept() {
  const events = recall(KEY);
  return Array.isArray(events) ? events : [];
}

/** @param {Event[]} events */
function without(events) {
  return kept().filter(({ id }) => !events.some((event) => event.id === id));
}

/** @param {Event[]} events */
export function keepFarewells(events) {
  if (events.length) remember(KEY, [...without(events), ...events]);
}

/**
 * @param {Event} event One that is kept.
 * @returns {Promise<boolean>} Whether it is done with.
 */
export async function postFarewell(event) {
  const { deposit, mailboxOf } = await loadPost();
  const isOld = event.created_at < Date.now() / 1000 - KEPT_SECONDS;
  const isDone = isOld || (await isSeated(mailboxOf(event), event.pubkey)) || (await deposit(RELAYS, event));
  if (isDone) remember(KEY, without([event]));
  else tryLater();
  return isDone;
}

/** Tries those that no relay has taken yet. With none, it loads and contacts nothing. */
export function resumeFarewells() {
  for (const event of kept()) postFarewell(event).catch(() => {});
}

function tryLater() {
  if (isWaiting) return;
  isWaiting = true;
  const retry = () => {
    isWaiting = false;
    resumeFarewells();
  };
  setTimeout(retry, FIRST_WAIT_MS * 2 ** tries++);
}

/**
 * Then the deletion failed, or an import has brought the game back, and it must not be given up.
 * @param {string} mailbox
 * @param {string} writer
 */
async function isSeated(mailbox, writer) {
  try {
    return (await call("show_mailbox", { mailbox })).keys.public === writer;
  } catch (error) {
    if (error instanceof ApiError && error.code === "no-mailbox") return false;
    throw error;
  }
}
