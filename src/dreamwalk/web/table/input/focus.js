/** The controls that the keyboard moves between, and where the focus goes when a new question comes. */

import { findAll, isShown } from "../../core/dom.js";
import { agree } from "../moves.js";

const NUMBERED = ".option-main, .pick-item, .arrange-card, .arrange-words";

/**
 * What the number keys count through: the panel's choices, the pool's cards, or else the hand. An option's ways have
 * no numbers, since they come and go.
 * @param {HTMLElement} table
 */
export function numbered(table) {
  if (table.hasAttribute("data-asking")) return shown(table, NUMBERED);
  const pool = shown(table, ".pool-slot");
  return pool.length ? pool : findAll(table, ".hand-slot");
}

/**
 * In a panel the arrows go on to the buttons that answer it.
 * @param {HTMLElement} table
 * @param {number} step
 */
export function moveFocus(table, step) {
  const inPanel = table.hasAttribute("data-covered");
  const all = inPanel ? shown(table, ".panel :is(button, a), .actions .answer") : numbered(table);
  const controls = all.filter((control) => control.tabIndex >= 0);
  const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  controls.at(at < 0 ? Math.min(0, step) : (at + step) % controls.length)?.focus();
}

/**
 * Brings the focus to a new question, unless the player has it somewhere that still makes sense.
 * @param {HTMLElement} table
 */
export function focusQuestion(table) {
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || !isShown(focused);
  if (!lost && !focused.closest(".hand, .pool, .actions-answers, .panel, [aria-haspopup]")) return;

  const turn = table.matches('[data-step="turn"]:not([data-asking])');
  if (turn && focused?.closest(".hand")) return;
  // One Enter too many must not lead away from the result.
  if (table.hasAttribute("data-ended")) return shown(table, ".panel-heading")[0]?.focus({ preventScroll: true });
  const choosing = turn || table.matches("[data-asking], :has(.pool)");
  const open = (choosing ? numbered(table) : findAll(table, ".actions .gold")).filter((one) => one.tabIndex >= 0);
  (open.find((control) => control.ariaPressed === "true") ?? open[0])?.focus({ preventScroll: true });
}

/**
 * Brings the focus to the button that sends these moves, so that Enter confirms them, and their option into sight.
 * @param {HTMLElement} table
 * @param {string[]} moves
 */
export function focusProposal(table, moves) {
  const sends = (/** @type {HTMLElement} */ button) => agree(button.dataset.moves?.split(", ") ?? [], moves);
  shown(table, "[data-moves]").find(sends)?.focus({ preventScroll: true });
  shown(table, ".option[data-chosen], .pick-item[aria-pressed=true]")[0]?.scrollIntoView({ block: "nearest" });
}

/**
 * Renders, and gives the focus back to its control if that has moved.
 * @param {HTMLElement} table
 * @param {() => void} render
 */
export function keepingFocus(table, render) {
  const key = document.activeElement?.closest(".panel [data-key], .land [data-key]")?.getAttribute("data-key");
  render();
  if (key && document.activeElement === document.body)
    findAll(table, `[data-key="${key}"]`)[0]?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} table
 * @param {string} selector
 */
function shown(table, selector) {
  return findAll(table, selector).filter(isShown);
}
