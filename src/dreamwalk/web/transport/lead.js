/** The game that Continue opens, kept beside the settings so that the home screen knows it before Python has started. */

import { isRemembered, onChangedElsewhere, recall, remember } from "../core/storage.js";
import { LAST_GAME_KEY, STORE_NAME } from "./place.js";

/** @typedef {Pick<import("./types.js").Summary, "id" | "rules" | "turn" | "doors" | "doors_needed">} Lead */

const KEY = `lead ${STORE_NAME}`;
const UNKNOWN = "unknown";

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

/** @param {Lead} [game] The running game that was played last, if there is one. */
export function keepLead(game) {
  if (!game) return remember(KEY, null);
  const { id, rules, turn, doors, doors_needed } = game;
  remember(KEY, { id, rules, turn, doors, doors_needed });
}

/** @param {any} answer Of a call that stored something. Only a move that does not end it leaves the lead in its place. */
export function doubtLead(answer) {
  if (!answer?.id || answer.id !== keptLead()?.id || answer.result) remember(KEY, UNKNOWN);
}

/**
 * @param {(lead: Lead | null) => void} listener Called when another tab has found out.
 * @param {AbortSignal} signal
 */
export function onLeadChange(listener, signal) {
  const tell = (lead = keptLead()) => lead !== undefined && listener(lead);
  onChangedElsewhere(KEY, tell, signal);
}
