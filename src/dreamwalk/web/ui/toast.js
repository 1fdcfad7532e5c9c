import { h, render } from "../core/dom.js";
import { onScreen } from "../core/router.js";

const LEAST_MS = 3000;
const MS_PER_LETTER = 45;
const KEPT_ANNOUNCEMENTS = 5;

/** Each message is a new element, or one that repeats the last would not be read aloud. */
let messages = 0;
/** @type {import("../core/dom.js").Markup[]} */
let announced = [];
let expiry = 0;

const region = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Or a screen reader could still reach them. */
export function forgetAnnouncements() {
  announced = [];
  render(null, region("announcer"));
}

onScreen(forgetAnnouncements);

/**
 * Shows, and reads aloud, a short message that goes away by itself. A newer one replaces it.
 * @param {string} text
 * @param {{trouble?: boolean}} [options]
 */
export function toast(text, { trouble = false } = {}) {
  const toasts = region("toasts");
  render(h("p", { key: messages++, class: ["toast", trouble && "trouble"], popover: "manual" }, text), toasts);
  // As a popover it shows above an open sheet.
  toasts.querySelector("p")?.showPopover?.();
  clearTimeout(expiry);
  expiry = setTimeout(() => render(null, toasts), LEAST_MS + MS_PER_LETTER * text.length);
}

/**
 * Tells a screen reader, and shows nothing.
 * @param {string} text
 */
export function announce(text) {
  announced = [...announced, h("p", { key: messages++ }, text)].slice(-KEPT_ANNOUNCEMENTS);
  render(announced, region("announcer"));
}
