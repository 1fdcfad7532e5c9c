/** The game that Continue opens, kept beside the settings so that the home screen knows it before Python has started. */

import { isRemembered, onChangedElsewhere, recall, remember } from "../core/storage.js";
import { LAST_GAME_KEY, STORE_NAME } from "./place.js";

/** @typedef {"id" | "rules" | "turn" | "doors" | "doors_needed" | "partner" | "waits"} Kept */
/** @typedef {Pick<import("./types.js").Lead, Kept>} Lead */

const KEY = `lead ${STORE_NAME}`;
const UNKNOWN = "unknown";
const changes = new EventTarget();
let waited = false;

/** Whether this browser has stored anything for this site. */
export function hasStored() {
  return isRemembered(KEY) || isRemembered(LAST_GAME_KEY);
}

/** @returns {Lead | null | undefined} Null if no game is running, and undefined if only Python can tell. */
export function keptLead() {
  if (!isRemembered(KEY)) return hasStored() ? undefined : null;
  const kept = /** @type {any} */ (recall(KEY));
  return kept === null || Array.isArray(kept.doors) ? kept : undefined;
}

/** @param {Lead | null} game */
export function keepLead(game) {
  const { id, rules, turn, doors, doors_needed, partner, waits } = game ?? {};
  remember(KEY, game && { id, rules, turn, doors, doors_needed, partner, waits });
  // Any other change came of a tap in this tab, which is about to leave the home screen.
  if (waits || waited) changes.dispatchEvent(new Event("change"));
  waited = Boolean(waits);
}

/** @param {any} answer Of a call that stored something. Only a move that does not end it leaves the lead in its place. */
export function doubtLead(answer) {
  if (!answer?.id || answer.id !== keptLead()?.id || answer.result) remember(KEY, UNKNOWN);
}

/**
 * @param {(lead: Lead | null) => void} listener Called when another tab has found out, or a partner's turn has come.
 * @param {AbortSignal} signal
 */
export function onLeadChange(listener, signal) {
  const tell = (lead = keptLead()) => lead !== undefined && listener(lead);
  onChangedElsewhere(KEY, tell, signal);
  changes.addEventListener("change", () => tell(), { signal });
}
