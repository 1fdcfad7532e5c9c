/** The control for arranging cards, by taps or by dragging. */

import { findAll, h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { draggable, isOver } from "../input/drag.js";
import { carry } from "../motion/carry.js";
import { answer, movesOfCard } from "../moves.js";
import { cardFace, nameOf } from "../parts/card.js";
import { choice } from "../parts/choices.js";
import { spokenAs, tell } from "../wording.js";
import { asTheyLay, droppedOn, lacksOne, movesOf, orderFor, orderOf, setApart, tapped } from "./arrangement.js";

/** @import {Look, Question, Scene} from "../types.js" */
/** @import {Order, Tray} from "./arrangement.js" */

/**
 * @param {Scene} scene
 * @param {object} arranging
 * @param {string} arranging.title
 * @param {Look} arranging.look
 * @param {Tray} [arranging.tray]
 * @param {number | null} arranging.first The row's first place from the top of the deck; null if it goes beneath.
 * @param {(card: string) => string} arranging.noteOn
 * @returns {Question}
 */
export function askArrangement(scene, { title, look, tray, first, noteOn }) {
  const { board, table, selection, controller } = scene;
  const cards = board.looking.flatMap((card) => card ?? []);
  const order = orderOf(asTheyLay(cards, scene.log), selection);
  const { row, apart, held } = order;
  const named = (/** @type {number[]} */ ids) => tell("cards", { cards: ids.map((id) => cards[id]) });
  const trayName = tray ? tell(`look.tray.${tray.verb}`) : "";
  const rearrange = (/** @type {Order} */ next) => carry(controller.element, () => controller.select(next));
  const isOverTray = (/** @type {import("../input/drag.js").Drag} */ drag) =>
    isOver(controller.element.querySelector(".arrange-tray"), drag);

  function advice() {
    if (lacksOne(order, tray)) return tell(`look.pick-${tray?.verb}`);
    if (held === undefined) return tell(tray && !tray.exactlyOne ? "look.how-any" : "look.how");
    return tell(tray ? "look.held-or-tray" : "look.held");
  }

  function trayNote() {
    const card = cards[apart[0]];
    if (!card || !tray?.exactlyOne) return "";
    if (tray.verb === "put") return noteOn(card);
    const count = table.facts.counter.cards.nightmare ?? 0;
    return card === "nightmare" ? tell("look.nightmare-gone", { count }) : nameOf(card);
  }

  /** @param {number} id */
  function dragging(id) {
    return draggable({
      start: () => true,
      move: (drag) => controller.aim(isOverTray(drag) ? "tray" : undefined),
      drop(drag) {
        const others = findAll(controller.element, `.arrange-card:not([data-key="look-${id}"])`);
        const other = others.find((node) => isOver(node, drag))?.querySelector("[data-at]");
        if (isOverTray(drag)) rearrange(setApart(order, id, tray));
        else rearrange(other ? droppedOn(order, id, Number(other.getAttribute("data-at")), tray, false) : order);
      },
    });
  }

  /** @param {number} id */
  function cardButton(id) {
    const [card, at] = [cards[id], row.indexOf(id)];
    const place = at + (first ?? 1);
    const isNext = at === 0 && first === 1;
    const where = at < 0 ? trayName : tell(first ? "look.place" : "look.place-beneath", { place });
    // A note says what a card would do if it came next.
    const note = first || at < 0 || lacksOne(order, tray) ? noteOn(card) : "";
    const attributes = {
      key: id,
      class: "arrange-card",
      "data-key": `look-${id}`,
      "data-item": card,
      "data-next": isNext,
      "data-chosen": Boolean(tray?.exactlyOne) && held === undefined && at < 0,
      "aria-pressed": held === id,
      onclick: () => rearrange(tapped(order, id, tray)),
      ...dragging(id),
    };
    const content = spokenAs(
      sentences(`${nameOf(card)}. ${where}.`, note),
      h("span", { class: "arrange-place" }, isNext && row.length < 6 ? tell("look.next") : place),
      cardFace(card, { "data-place": "looking", "data-at": id }),
      h("span", { class: "arrange-note" }, note || null),
    );
    return choice(scene, movesOfCard(table, card), attributes, content);
  }

  /** @type {(name: string, ids: number[]) => import("../../core/dom.js").Child} */
  const line = (name, ids) =>
    h("div", { class: name, style: { "--count": String(Math.max(1, ids.length)) } }, ids.map(cardButton));
  const trayAttributes = {
    class: ["arrange-tray", held !== undefined && "offered", selection.aimed === "tray" && "aimed"],
    "data-verb": tray?.verb,
    // Before a card's own listener, after which this would be another order's.
    onClickCapture: (/** @type {{target: Element}} */ { target }) =>
      held === undefined || target.closest(".arrange-card") || rearrange(setApart(order, held, tray)),
  };
  const trayWords = [h("span", { class: "option-title" }, trayName), h("span", { class: "option-note" }, trayNote())];
  const hint = sentences(!first && tell("look.beneath"), advice());
  const body = h(
    "div",
    { class: "arrange" },
    h("div", null, line("arrange-row", row), h("p", { class: "arrange-hint" }, icon("marks/spell-planning"), hint)),
    tray && h("div", trayAttributes, line("arrange-apart", apart), h("button", { class: "arrange-words" }, trayWords)),
  );
  const inRow = row.length && tell("look.order", { cards: row.map((id) => cards[id]) });
  return {
    title,
    panel: { ...look, body },
    prompt: { text: look.heading, note: sentences(apart.length && `${trayName}: ${named(apart)}`, inRow, advice()) },
    actions: [
      lacksOne(order, tray)
        ? answer(tell("pick.more", { count: 1 }), null, advice())
        : answer(tell(row.length ? "look.button" : "look.discard-all"), movesOf(order, cards, tray)),
    ],
    selectionFor: (moves) => orderFor(moves, cards, tray),
  };
}
