/** Small helpers that every part of the table draws with. */

import { h } from "../core/dom.js";
import { say } from "../core/words.js";

const PLAIN_STAR = "\uFDD0";

/**
 * Says one of the table's own messages.
 * @param {string} key
 * @param {Record<string, any>} [values]
 */
export function tell(key, values) {
  return say(`table.${key}`, values);
}

/**
 * A message whose *starred* words stand out.
 * @param {string} text
 */
export function stressed(text) {
  return text.split("*").map((part, at) => (at % 2 ? h("em", null, unstressed(part)) : unstressed(part)));
}

/** @param {string} text */
export function unstressed(text) {
  return text.replaceAll("*", "").replaceAll(PLAIN_STAR, "*");
}

/**
 * A player's own text, for a message that will be `stressed`: its stars stay stars.
 * @param {string} text
 */
export function literal(text) {
  return text.replaceAll("*", PLAIN_STAR);
}

/**
 * Each kind once, with how many there are of it.
 * @param {string[]} cards
 */
export function tally(cards) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts];
}

/**
 * Gives a button words for a screen reader in place of the figures and scraps that it shows. Call it after `redraw`.
 * @param {HTMLElement} button
 * @param {string} words
 */
export function speak(button, words) {
  const spoken = button.querySelector(":scope > .sr-only") ?? button.appendChild(h("span", { class: "sr-only" }));
  if (spoken.textContent !== words) spoken.textContent = words;
  for (const child of button.children) if (child !== spoken) child.setAttribute("aria-hidden", "true");
}
