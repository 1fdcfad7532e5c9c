/** Sheets: modal panels that rise from the bottom of a phone and float in the middle of a wider screen. */

import { h } from "../core/dom.js";
import { catchBack } from "../core/router.js";
import { remove, show } from "../core/view.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";
import { iconButton } from "./controls.js";

/** @import {Child} from "../core/dom.js" */

let opened = 0;

/**
 * Escape, Back, the cross, a tap outside and leaving the screen all close a sheet, so none may hold a required choice.
 * @template {object} State
 * @param {string | (() => string)} title
 * @param {import("../core/view.js").View<State>} content
 * @param {{class?: string, onclose?: () => void, state?: State}} [options]
 */
export function openSheet(title, content, options = {}) {
  opened += 1;
  const id = `sheet-${opened}`;
  const sheet = document.body.appendChild(document.createElement("dialog"));
  sheet.className = ["sheet", options.class].join(" ").trim();
  sheet.setAttribute("aria-labelledby", id);
  // The backdrop's events come to the dialog; a drag that merely ends there is no tap.
  let pressedOutside = false;
  sheet.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === sheet;
  });
  sheet.addEventListener("click", ({ target }) => pressedOutside && target === sheet && sheet.close());
  sheet.addEventListener("close", () => {
    remove(sheet);
    options.onclose?.();
  });
  /** @type {typeof content} */
  const view = (state, update) => [
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id }, typeof title === "string" ? title : title()),
      iconButton("close", say("shell.close"), () => sheet.close()),
    ),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": id }, content(state, update)),
  ];
  show(sheet, view, options.state);
  sheet.showModal();
  catchBack();
  return sheet;
}

/** @typedef {(title: string, content: () => Child, options: {onclose: () => void}) => HTMLDialogElement} Opener */

/** @typedef {{value: string, label: string, kind?: "gold" | "rose", focused?: boolean}} Answer */

/**
 * Asks a question, with a button for each answer.
 * @param {string} title
 * @param {() => Child} content
 * @param {Answer[]} answers
 * @param {Opener} [open]
 * @returns {Promise<string>} The answer's value, or "" if the sheet was closed in another way.
 */
export function askSheet(title, content, answers, open = openSheet) {
  return new Promise((resolve) => {
    const buttons = answers.map(({ value, label, kind, focused }) =>
      h("button", { class: ["button answer", kind], autofocus: focused, onclick: () => sheet.close(value) }, label),
    );
    const onclose = () => resolve(sheet.returnValue);
    const sheet = open(title, () => [content(), h("div", { class: "button-row" }, buttons)], { onclose });
  });
}

/**
 * Asks a yes-or-no question; closing the sheet is a no.
 * @param {{title: string, text: string, yes: string, costly?: boolean, more?: () => Child}} question
 * @param {Opener} [open]
 */
export async function confirmSheet({ title, text, yes, costly = false, more }, open = openSheet) {
  /** @type {Answer[]} */
  const answers = [
    { value: "no", label: say("shell.cancel"), focused: true },
    { value: "yes", label: yes, kind: costly ? "rose" : "gold" },
  ];
  return (await askSheet(title, () => [h("p", { class: "quiet" }, text), more?.()], answers, open)) === "yes";
}

/** @typedef {{icon: string, label: string, href?: string, action?: () => unknown, costly?: boolean}} MenuItem */

/**
 * A sheet of links and actions, which closes when one is chosen.
 * @param {string} title
 * @param {(MenuItem | false | null | undefined)[]} items
 */
export function openMenu(title, items) {
  const rows = items.map((item) => {
    if (!item) return null;
    const onclick = () => {
      sheet.close();
      item.action?.();
    };
    const attributes = { class: ["menu-item", item.costly && "costly"], href: item.href, onclick };
    return h("li", null, h(item.href ? "a" : "button", attributes, icon(item.icon), item.label));
  });
  const sheet = openSheet(title, () => h("ul", { class: "menu" }, rows));
  return sheet;
}
