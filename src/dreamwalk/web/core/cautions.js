/** What the player should know for the whole visit, such as that this browser keeps nothing. */

import { IS_INSIDE_APP } from "./browser.js";
import { say } from "./words.js";

/** @type {Map<string, Record<string, string>>} By their keys under `shell.keeping`, with the values of their words. */
const raised = new Map(IS_INSIDE_APP ? [["inside-app", {}]] : []);
const changes = new EventTarget();

/**
 * Tells whether it is new.
 * @param {string} name
 * @param {Record<string, string>} [values]
 */
export function raiseCaution(name, values = {}) {
  if (raised.has(name)) return false;
  raised.set(name, values);
  changes.dispatchEvent(new Event("change"));
  return true;
}

/** In the player's language. */
export function cautions() {
  return [...raised].map(([name, values]) => say(`shell.keeping.${name}`, values));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onCaution(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
