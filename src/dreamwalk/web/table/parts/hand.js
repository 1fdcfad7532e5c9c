/** The hand. A card keeps its slot, and a slot its button. */

import { h, set } from "../../core/dom.js";
import { redraw, sentences, tell } from "../drawing.js";
import { swipeable } from "../input/swipe.js";
import { cardFace, nameOf } from "./card.js";

/** @import {Desk, Part} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function hand(desk) {
  const element = h("div", { class: "hand", role: "group", "data-place": "hand" });

  /** @param {number} at */
  function addSlot(at) {
    const slot = h("button", { class: "hand-slot", "data-slot": at, onclick: () => desk.tapHand(at) });
    swipeable(slot, at, desk);
    return element.appendChild(slot);
  }

  return {
    element,
    render({ board, table, question }) {
      const lifted = question?.lifted?.() ?? [];
      element.ariaLabel = tell("hand.title");
      board.hand.forEach((card, at) => {
        const slot = /** @type {HTMLElement} */ (element.children[at] ?? addSlot(at));
        const held = table.facts.hand.find((entry) => entry.card === card);
        const stuck = Boolean(held?.why) && !table.result;
        const fromMiddle = at - (board.hand.length - 1) / 2;
        set(slot, {
          "aria-label": card
            ? sentences(nameOf(card) + (stuck ? "," : ""), stuck && tell("hand.discard-only"))
            : tell("hand.empty"),
          "aria-pressed": card ? lifted.includes(at) : null,
          "data-held": card,
          "data-offers": held?.discard ? [...held.play, held.discard].join(", ") : "",
          tabindex: card ? null : -1,
          style: { "--fan": String(fromMiddle), "--drop": String(fromMiddle ** 2) },
        });
        redraw(slot, card, () => {
          if (!card) return h("span", { class: "card-place" });
          const face = cardFace(card, { "data-place": "hand", "data-at": at });
          face.append(h("span", { class: "hand-tag" }, tell("hand.discard-only")));
          return face;
        });
        if (card) slot.firstElementChild?.classList.toggle("shaded", stuck);
      });
    },
  };
}
