/** A link to hand on: its QR code, its text, a button that copies it, and who can open it. */

import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { icon } from "./art.js";
import { button } from "./controls.js";
import { copyable } from "./copying.js";

/**
 * @param {object} link
 * @param {string} link.url
 * @param {string} [link.qr]
 * @param {import("../transport/types.js").Link["reach"]} link.reach
 * @param {() => unknown} [link.send] Instead of sharing the bare link.
 * @param {() => unknown} [link.onTaken] Hears that it has been copied or shared.
 */
export function linkCard({
  url,
  qr,
  reach,
  onTaken,
  send: share = () => navigator.share({ url }).then(onTaken, () => {}),
}) {
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const field = { class: "field", readonly: true, value: url, "aria-label": say("shell.link.label"), onfocus };
  const send = "share" in navigator && button(say("shell.link.send"), share);
  // No phone can open a loopback address, so its code would only mislead.
  const code = qr && reach !== "loopback" && h("img", { class: "share-qr", src: qr, alt: say("shell.link.qr") });
  return h(
    "div",
    { class: "share-link" },
    code,
    reach === "loopback" && loopbackNotice(),
    reach === "lan" && h("p", { class: "share-reach" }, say("shell.link.lan")),
    copyable(
      url,
      say("shell.link.copy"),
      ({ ref, copy, outcome }) => [
        h("input", { ...field, ref, oncopy: onTaken }),
        h("div", { class: "button-row" }, send, copy),
        outcome,
      ],
      onTaken,
    ),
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
