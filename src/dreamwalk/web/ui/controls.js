/** Buttons, switches and segmented controls, all on native elements so that keyboards and readers know them. */

import { h } from "../core/dom.js";
import { changeSetting, settings } from "../core/settings.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";

/**
 * @param {import("../core/dom.js").Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{kind?: "gold" | "rose" | "plain", icon?: string, id?: string}} [options]
 */
export function button(label, onclick, { kind, icon: name, id } = {}) {
  return h("button", { type: "button", class: ["button", kind], id, onclick }, name && icon(name), label);
}

/**
 * @param {string} name The icon.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {import("../core/dom.js").Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes) {
  const naming = { "aria-label": label, title: label };
  return h("button", { type: "button", class: "icon-button", ...naming, onclick, ...attributes }, icon(name));
}

/**
 * A labelled row with a switch at its end.
 * @param {{label: string, about?: string, checked: boolean, onchange: (on: boolean) => void, id: string}} options
 */
export function switchRow({ label, about, checked, onchange, id }) {
  const input = h("input", {
    id,
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": about && `${id}-about`,
    onchange: (event) => onchange(event.target.checked),
  });
  const words = h(
    "span",
    { class: "row-words" },
    h("span", { class: "row-label", id: `${id}-label` }, label),
    about && h("span", { class: "row-about", id: `${id}-about` }, about),
  );
  return h("label", { class: "switch-row" }, words, input);
}

/** @param {Exclude<keyof import("../core/settings.js").Settings, "language" | "speed">} name */
export function settingSwitch(name) {
  return switchRow({
    id: name,
    label: say(`shell.settings.${name}`),
    about: say(`shell.settings.${name}-about`),
    checked: settings[name],
    onchange: (on) => changeSetting(name, on),
  });
}

/**
 * One choice among a few, side by side.
 * @template {string} Value
 * @param {object} control
 * @param {string} control.label Read aloud, not shown.
 * @param {{value: Value, label: string, lang?: string}[]} control.options
 * @param {Value} control.value
 * @param {(value: Value) => void} control.onchange
 * @param {string} control.id
 */
export function segmented({ label, options, value, onchange, id }) {
  const segments = options.map((option) =>
    h(
      "label",
      { lang: option.lang },
      h("input", {
        type: "radio",
        name: id,
        id: `${id}-${option.value}`,
        checked: option.value === value,
        onchange: () => onchange(option.value),
      }),
      h("span", null, option.label),
    ),
  );
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, segments);
}
