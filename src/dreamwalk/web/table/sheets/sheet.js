import { findAll, h } from "../../core/dom.js";
import { refresh } from "../../core/view.js";
import { openSheet } from "../../ui/sheet.js";
import { tally } from "../cards.js";
import { badge, cardFace, nameOf } from "../parts/card.js";
import { choice, ringPointed } from "../parts/choices.js";
import { tell } from "../wording.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Controller, Move, Scene} from "../types.js" */

/**
 * A sheet about the position on screen. It closes when the game moves on, since it would offer the moves of before.
 * @type {typeof openSheet}
 */
export function tableSheet(title, content, options) {
  const sheet = openSheet(title, content, { class: "table-sheet", ...options });
  ringPointed();
  return sheet;
}

/**
 * A sheet that is mostly read. It follows the game, so that a partner's move does not snatch it away.
 * @param {Controller} controller
 * @param {string | ((scene: Scene) => string)} title
 * @param {(scene: Scene) => Child} content
 */
export function readingSheet(controller, title, content) {
  const heading = typeof title === "string" ? title : () => title(controller.scene);
  tableSheet(heading, () => content(controller.scene), { class: "table-sheet reading" });
}

export function renderSheets() {
  for (const sheet of findAll(document, ".table-sheet")) refresh(sheet);
}

export function closeDatedSheets() {
  for (const sheet of document.querySelectorAll("dialog"))
    if (sheet.matches(".table-sheet:not(.reading)")) sheet.close();
}

/**
 * @param {string[]} cards
 * @param {{grouped?: boolean}} [options] Grouped, equal cards show once, with their number.
 */
export function cardList(cards, { grouped = false } = {}) {
  if (!cards.length) return h("p", { class: "quiet" }, tell("piles.empty"));
  const shown = grouped ? tally(cards) : cards.map((card) => /** @type {const} */ ([card, 1]));
  const items = shown.map(([card, copies]) =>
    h("li", null, cardFace(card, { role: "img", "aria-label": nameOf(card) }), copies > 1 && badge(copies)),
  );
  return h(grouped ? "ul" : "ol", { class: "card-list" }, items);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function section(title, ...content) {
  return h("div", { class: "sheet-section" }, h("h3", null, title), content);
}

/**
 * A listener that closes its sheet and then acts. A second tap does nothing.
 * @param {() => unknown} act
 */
export function closing(act) {
  return (/** @type {Event} */ { currentTarget }) => {
    const sheet = /** @type {Element} */ (currentTarget).closest("dialog");
    if (!sheet?.open) return;
    sheet.close();
    act();
  };
}

/**
 * A sheet's button that closes it and makes a move. A replay has none.
 * @param {Scene} scene
 * @param {Move} move
 * @param {string} label
 */
export function sheetAnswer(scene, { text }, label) {
  const onclick = closing(() => scene.controller.act({ key: text, label, moves: [text] }, { chosen: true }));
  return !scene.replaying && choice(scene, [text], { class: "button gold answer", "data-moves": text, onclick }, label);
}
