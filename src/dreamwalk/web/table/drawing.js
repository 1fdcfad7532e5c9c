/** Small helpers that every part of the table draws with. */

import { fill, h } from "../core/dom.js";
import { language, say } from "../core/words.js";

/** @import {Child} from "../core/dom.js" */

const PLAIN_STAR = "\uFDD0";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when what it shows has changed. Focus returns to the child with the same `data-key` or id.
 * @param {Element} element
 * @param {unknown} shown All that `build` depends on, as JSON values.
 * @param {() => Child} build
 */
export function redraw(element, shown, build) {
  const signature = JSON.stringify([language(), shown]);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  const active = element.contains(document.activeElement) ? document.activeElement : null;
  const focused = active?.getAttribute("data-key") ?? active?.id;
  fill(element, build());
  if (focused) findAll(element, `[data-key="${focused}"], [id="${focused}"]`)[0]?.focus({ preventScroll: true });
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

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
 * Joins the sentences that apply.
 * @param {...(string | false | 0 | null | undefined)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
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
