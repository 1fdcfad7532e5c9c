/** What the player should know for the whole visit, such as that this browser keeps nothing. */

import { IS_INSIDE_APP } from "./browser.js";
import { refreshAll } from "./view.js";
import { say } from "./words.js";

/**
 * By their keys under `shell.keeping`, with the values of their words.
 * @type {Map<string, (() => Record<string, string>) | undefined>}
 */
const raised = new Map(IS_INSIDE_APP ? [["inside-app", undefined]] : []);

/**
 * Tells whether it is new.
 * @param {string} name
 * @param {() => Record<string, string>} [values] Asked anew for each language.
 */
export function raiseCaution(name, values) {
  if (raised.has(name)) return false;
  raised.set(name, values);
  refreshAll();
  return true;
}

/** In the player's language. */
export function cautions() {
  return [...raised].map(([name, values]) => say(`shell.keeping.${name}`, values?.()));
}
