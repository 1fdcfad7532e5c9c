/** The table's keyboard shortcuts. */

import { h } from "../../core/dom.js";
import { extensions } from "../extensions.js";
import { toolsOf } from "../parts/actions.js";
import { tableSheet } from "../sheets/sheet.js";
import { tell } from "../wording.js";
import { moveFocus, numbered } from "./focus.js";

/** @import {Controller, Question} from "../types.js" */

/** @type {Record<string, number>} */
const ARROWS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };
// A card that is being moved in an arrangement is pressed too, but is no answer yet.
const CHOSEN = '[aria-pressed="true"]:not(.arrange-card, .round), [data-chosen]';
const IN_A_TURN = { pick: "1 … 9", move: "← → Tab", press: "Enter", play: "P", discard: "D" };
const AT_ANY_TIME = { undo: "U", hint: "H", explain: "?" };

export function openShortcuts() {
  const all = [IN_A_TURN, ...extensions().map(({ help }) => help?.keys ?? {}), AT_ANY_TIME].flatMap(Object.entries);
  const rows = () =>
    all.map(([name, keys]) => [h("dt", null, h("kbd", null, keys)), h("dd", null, tell(`shortcuts.${name}`))]);
  tableSheet(tell("shortcuts.title"), () => h("dl", { class: "sheet-shortcuts" }, rows()));
}

/**
 * The key that was meant, in lower case, whatever the keyboard's layout. Where a layout has no Latin letter, or needs
 * Shift for its digits, the key's place counts.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  const isForeignLetter = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (code.startsWith("Key") && isForeignLetter) return code.slice(-1).toLowerCase();
  return code.startsWith("Digit") && !shiftKey ? code.slice(-1) : key.toLowerCase();
}

/**
 * Call it before anything else listens for the key that ends an animation.
 * @param {Controller} controller
 */
export function listenToKeys(controller) {
  const { element: table, signal } = controller;
  /** Whether the question was on the screen when the key went down. */
  let asked = false;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = keyOf(event);
    const { question, replaying } = controller.scene;
    const commanded = event.ctrlKey || event.metaKey;
    const presses = key === "enter" || key === " ";
    if (event.repeat && presses) event.preventDefault();
    if (document.querySelector("dialog[open]") || replaying || event.altKey) return;
    if (commanded ? key === "z" && !event.shiftKey : key === "u") controller.undo();
    else if (commanded || !question) return;
    else if (key === "escape") return back(question);
    else if (key in ARROWS) moveFocus(table, ARROWS[key]);
    else if (event.repeat) return;
    // A quick player may lift their next card early, but nobody answers a question that they have not seen.
    else if (!asked && (presses || question.panel)) return void (presses && event.preventDefault());
    else if (/^[1-9]$/.test(key)) pick(question, Number(key));
    else {
      const action = key === "enter" ? confirmation(question) : shortcut(question, key);
      if (!action) return;
      controller.act(action);
    }
    event.preventDefault();
  }

  /** @param {Question} question */
  function back(question) {
    const cancel = shortcut(question, "escape");
    if (cancel && !controller.scene.peeking) controller.act(cancel);
    else controller.amend({ peeking: false });
  }

  /**
   * @param {Question} question
   * @param {number} number
   */
  function pick(question, number) {
    const control = numbered(table)[number - 1];
    if (!control || (control.matches(".hand-slot") && !question.tapHand)) return;
    control.focus();
    control.click();
    // Enter on a card of the row would take it up, so the focus waits on the gold button.
    const settled = table.querySelector(".arrange:not(:has([aria-pressed=true]))");
    if (settled) /** @type {HTMLElement | null} */ (table.querySelector(".actions .gold"))?.focus();
  }

  /**
   * Enter confirms what the screen proposes, when the focus is on what was chosen or on no control.
   * @param {Question} question
   */
  function confirmation({ final, proposal, actions }) {
    const control = document.activeElement?.closest("button, a, input");
    if (final || (control && !control.matches(CHOSEN))) return;
    const action = proposal ?? actions.find(({ kind, key }) => kind === "gold" && (!control || key === "answer"));
    return action?.moves && action;
  }

  /**
   * @param {Question} question
   * @param {string} key
   */
  function shortcut({ shortcuts, actions }, key) {
    return shortcuts?.[key] ?? [...actions, ...toolsOf(controller.scene)].find(({ keys }) => keys?.includes(key));
  }

  const notice = () => {
    asked = controller.scene.question !== null;
  };
  addEventListener("keydown", notice, { signal, capture: true });
  addEventListener("keydown", onKey, { signal });
}
