/** A link to hand on: its QR code, its text, a button that copies it, and who can open it. */

import { fill, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";
import { button } from "./controls.js";

const COPIED_SHOWN_MS = 2500;

/** @param {{url: string, qr?: string, reach: import("../api/types.js").Reach}} link */
export function linkCard({ url, qr, reach }) {
  const field = h("input", { class: "field", readonly: true, value: url, "aria-label": say("shell.link.label") });
  field.addEventListener("focus", () => field.select());
  const outcome = h("p", { role: "status", class: "sr-only" });
  const copy = button(
    say("shell.link.copy"),
    async () => {
      const copied = await copyField(field);
      outcome.className = copied ? "sr-only" : "share-reach";
      outcome.textContent = say(copied ? "shell.link.copied" : "shell.link.copy-yourself");
      if (!copied) return;
      copy.focus();
      fill(copy, icon("check"), outcome.textContent);
      setTimeout(() => fill(copy, icon("copy"), say("shell.link.copy")), COPIED_SHOWN_MS);
    },
    { kind: "gold", icon: "copy" },
  );
  const send = "share" in navigator && button(say("shell.link.send"), () => navigator.share({ url }).catch(() => {}));
  // No phone can open a loopback address, so its code would only mislead.
  const code = qr && reach !== "loopback" && h("img", { class: "share-qr", src: qr, alt: say("shell.link.qr") });
  return h(
    "div",
    { class: "share-link" },
    code,
    reach === "loopback" && loopbackNotice(),
    reach === "lan" && h("p", { class: "share-reach" }, say("shell.link.lan")),
    field,
    h("div", { class: "button-row" }, send, copy),
    outcome,
  );
}

function loopbackNotice() {
  return h(
    "div",
    { class: "share-notice" },
    icon("info"),
    h("strong", null, say("shell.link.loopback")),
    h("p", null, say("shell.link.loopback-remedy")),
    h("code", null, "dreamwalk serve --lan"),
  );
}

/** @param {HTMLInputElement} field */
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
