/** The expansions that a player has chosen. */

import { recall } from "../core/storage.js";
import { EXPANSIONS, levelOf } from "./expansions.js";

/** @import {Expansion} from "./expansions.js" */
/** @typedef {string[]} Choice Levels and options. An option stays while its expansion is off, and then means nothing. */

export const OFF = "off";

/** The expansions chosen last time. */
export function usualRules() {
  return rulesOf(choiceOf(String(recall("rules") ?? "")));
}

/** @type {(rules: string) => Choice} */
export function choiceOf(rules) {
  const words = rules.split(" ");
  return EXPANSIONS.flatMap((expansion) => [
    levelOf(expansion, words) ?? [],
    expansion.options.filter((option) => words.includes(option)),
  ]).flat();
}

/** @type {(choice: Choice, expansion: Expansion) => string} */
export const levelIn = (choice, { levels }) => levels.find((level) => choice.includes(level)) ?? OFF;

/** @type {(choice: Choice) => string[]} The options of the chosen expansions. */
export const optionsOffered = (choice) =>
  EXPANSIONS.flatMap((expansion) => (levelIn(choice, expansion) === OFF ? [] : expansion.options));

/**
 * @param {Choice} choice
 * @param {string[]} [others] Words to add to the expansions'.
 */
export function rulesOf(choice, others = []) {
  const words = [...EXPANSIONS.flatMap(({ levels }) => levels), ...optionsOffered(choice)];
  return [...words.filter((word) => choice.includes(word)), ...others].join(" ") || "base";
}
