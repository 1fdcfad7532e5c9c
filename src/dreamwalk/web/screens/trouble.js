import { fill, h } from "../core/dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  fill(root, h("h1", null, "404"));
}

/** @type {import("../core/router.js").Rescue} */
export function showTrouble(root, error) {
  console.error(error);
  fill(root, h("h1", null, String(error)));
}
