import { fill, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";
import { button } from "./controls.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const COPIED_SHOWN_MS = 2500;

/**
 * A button that copies a field's text, and the line that says how that went.
 * @param {string} label
 * @param {Field} field
 */
export function copyButton(label, field) {
  const outcome = h("p", { role: "status", class: "sr-only" });
  const copy = button(
    label,
    async () => {
      const copied = await copyField(field);
      outcome.className = copied ? "sr-only" : "share-reach";
      outcome.textContent = say(copied ? "shell.link.copied" : "shell.link.copy-yourself");
      if (!copied) return;
      copy.focus();
      fill(copy, icon("check"), outcome.textContent);
      setTimeout(() => fill(copy, icon("copy"), label), COPIED_SHOWN_MS);
    },
    { kind: "gold", icon: "copy" },
  );
  return { copy, outcome };
}

/** @param {Field} field */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP browsers withhold the clipboard, but still copy a selection.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
