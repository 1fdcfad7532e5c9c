/** The frames of the screens around the table. */

import { fill, h } from "../core/dom.js";
import { goBack, setTitle } from "../core/router.js";
import { say } from "../core/words.js";
import { iconButton } from "./controls.js";
import { languageSwitch } from "./language.js";

/** @import {Child} from "../core/dom.js" */

/**
 * A screen with a way back and a title.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {...Child} content
 */
export function showPage(root, title, ...content) {
  const body = h("div", { class: "page-body" }, content);
  frame(root, title);
  fill(root, head(h("h1", null, title)), body);
  return body;
}

/**
 * A screen with one thing to say, under a picture.
 * @param {HTMLElement} root
 * @param {{art: Child, title: string, text?: string}} notice
 * @param {...Child} content
 */
export function showNotice(root, { art, title, text }, ...content) {
  frame(root, title);
  const words = h(
    "div",
    { class: "page-notice-words" },
    h("div", { class: "page-notice-art" }, art),
    h("h1", null, title),
    text && h("p", { class: "quiet" }, text),
  );
  fill(root, head(null), h("div", { class: "page-notice" }, words, h("div", { class: "page-notice-rest" }, content)));
}

/**
 * @param {HTMLElement} root
 * @param {string} title
 */
function frame(root, title) {
  root.classList.add("page");
  // A screen that was left while it waited for the server must not rename the next one.
  if (root.isConnected) setTitle(title);
}

/** @param {Child} title */
function head(title) {
  const back = iconButton("back", say("shell.back"), () => goBack());
  return h("header", { class: "page-head" }, back, title, languageSwitch());
}
