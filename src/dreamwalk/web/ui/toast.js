import { h } from "../core/dom.js";

const LEAST_MS = 3000;
const MS_PER_LETTER = 45;
const KEPT_ANNOUNCEMENTS = 5;

/**
 * Shows, and reads aloud, a short message that goes away by itself. A newer one replaces it.
 * @param {string} text
 * @param {{trouble?: boolean}} [options]
 */
export function toast(text, { trouble = false } = {}) {
  const note = h("p", { class: ["toast", trouble && "trouble"], popover: "manual" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  // As a popover it shows above an open sheet.
  note.showPopover?.();
  setTimeout(() => note.remove(), LEAST_MS + MS_PER_LETTER * text.length);
}

/**
 * Tells a screen reader, and shows nothing.
 * @param {string} text
 */
export function announce(text) {
  const region = document.getElementById("announcer");
  region?.append(h("p", null, text));
  if (region && region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
