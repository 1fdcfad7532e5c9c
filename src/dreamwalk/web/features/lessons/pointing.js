/** What the guide rings on the table: the part that it talks about, or the next thing to tap. */

import { GUIDES } from "../../modules/index.js";

/** @import {Question} from "../../table/types.js" */
/** @import {Lesson} from "../../transport/types.js" */

/** @type {Record<string, string>} */
const SIGHTS = { doors: ".doors", hand: ".hand", limbo: ".pile-limbo", deck: ".pile-deck" };

/** @type {(lesson: string, sight: string) => string} */
export const sightOf = (lesson, sight) => GUIDES[lesson]?.lesson?.sights?.[sight] ?? SIGHTS[sight];

/**
 * @param {Question} question
 * @param {Lesson} lesson
 * @returns {string[]} Selectors.
 */
export function nextTap(question, { name, moves: wanted, first }) {
  const answers = question.actions;
  const ready = answers.find(({ moves }) => wanted.every((move, at) => moves?.[at] === move));
  if (ready) return [answerTap(ready)];
  const chosen = answers.at(-1)?.moves;
  const move = wanted.find((one, at) => chosen?.[at] !== one) ?? wanted[0];
  if (move === `put ${first}`) {
    const lifted = `[data-item="${first}"][aria-pressed="true"]`;
    return [`.arrange-row:not(:has(${lifted})) [data-item="${first}"], .arrange-row:has(${lifted}) > :first-child`];
  }
  const opener = GUIDES[name]?.lesson?.openers?.[move];
  return [`[data-offers*="${move}"]:not([aria-pressed="true"])`, ...(opener ? [opener] : [])];
}

/**
 * For a decision that the lesson leaves to the player: the button that would send it as it stands.
 * @param {Question} question
 */
export function anyAnswer(question) {
  return question.actions
    .filter(({ moves }) => moves)
    .slice(-1)
    .map(answerTap);
}

/** @param {{key: string}} action */
function answerTap({ key }) {
  return `.actions-answers [data-key="${key}"]`;
}
