/** The frames of the screens around the table. */

import { h } from "../core/dom.js";
import { goBack, setTitle } from "../core/router.js";
import { say } from "../core/words.js";
import { iconButton } from "./controls.js";

/** @import {Child} from "../core/dom.js" */

/**
 * A screen with a way back and a title.
 * @param {string} title
 * @param {...Child} content
 */
export function page(title, ...content) {
  return [head(title, h("h1", null, title)), h("div", { class: "page-body" }, content)];
}

/**
 * A screen with one thing to say, under a picture.
 * @param {{art: Child, title: string, text?: string}} message
 * @param {...Child} content
 */
export function notice({ art, title, text }, ...content) {
  const words = h(
    "div",
    { class: "page-notice-words" },
    h("div", { class: "page-notice-art" }, art),
    h("h1", null, title),
    text && h("p", { class: "quiet" }, text),
  );
  return [head(title), h("div", { class: "page-notice" }, words, h("div", { class: "page-notice-rest" }, content))];
}

/**
 * @param {string} title
 * @param {Child} [heading]
 */
function head(title, heading) {
  /** @param {HTMLElement | null} header The tab's title and the screen's own element lie outside the view. */
  function ref(header) {
    if (!header) return;
    header.closest(".screen")?.classList.add("page");
    setTitle(title);
  }
  const back = iconButton("back", say("shell.back"), () => goBack());
  return h("header", { class: "page-head", ref }, back, heading);
}
