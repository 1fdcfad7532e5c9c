/** How the table says things: its messages, their stresses, and words for a screen reader. */

import { cloneElement, h, toChildArray } from "../core/dom.js";
import { canSay, say, term } from "../core/words.js";
import { extensions } from "./extensions.js";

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
 * One of the table's messages, if the catalog has it.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function tellIfAny(key, values) {
  return canSay(`table.${key}`) ? tell(key, values) : "";
}

/**
 * A message that a module in play may word in its own way, under `table.MODULE`.
 * @param {string} key
 */
export function reworded(key) {
  const own = extensions().find(({ module }) => canSay(`table.${module}.${key}`));
  return tell(own ? `${own.module}.${key}` : key);
}

/** @param {string} name A term, which the catalog may explain. */
export function about(name) {
  return canSay(`terms.${name}.about`) ? term(name, "about") : "";
}

/**
 * A pile's name and size: "Deck: 12 cards".
 * @param {string} key
 * @param {number} count
 */
export function counted(key, count) {
  return `${tell(key)}: ${tell("count", { count })}`;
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
 * A button's content, with words for a screen reader in place of the figures and scraps that it shows.
 * @param {string} words
 * @param {...import("../core/dom.js").Child} content Elements only.
 */
export function spokenAs(words, ...content) {
  const shown = toChildArray(content).map(
    (node) => typeof node === "object" && cloneElement(node, { "aria-hidden": true }),
  );
  return [shown, h("span", { class: "sr-only" }, words)];
}
