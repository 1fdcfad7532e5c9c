/** The hand. A card keeps its slot, and a slot its button. */

import { h, set } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { heldAt } from "../board.js";
import { tell } from "../drawing.js";
import { swipeable } from "../input/swipe.js";
import { isForTwo } from "../together/seats.js";
import { cardFace, nameOf } from "./card.js";

/** @import {Desk, Part} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function hand(desk) {
  const element = h("div", { class: "hand", role: "group", "data-place": "hand" });
  const groups = [0, 1].map(() => h("span", { class: "hand-group", "aria-hidden": true }));
  /** @type {HTMLElement[]} */
  const slots = [];
  if (isForTwo(desk.table)) element.append(...groups);

  /** @param {number} at */
  function addSlot(at) {
    const slot = h("button", { class: "hand-slot", "data-slot": at, onclick: () => desk.tapHand(at) });
    swipeable(slot, at, desk);
    slots.push(slot);
    return element.appendChild(slot);
  }

  return {
    element,
    render({ board, table, question }) {
      const lifted = question?.lifted?.() ?? [];
      element.ariaLabel = tell("hand.title");
      if (isForTwo(table)) {
        const titles = [tell("hand.own"), tell("hand.shared-ones")];
        for (const [nth, title] of titles.entries()) redraw(groups[nth], title, () => title);
      }
      board.hand.forEach((card, at) => {
        const slot = slots[at] ?? addSlot(at);
        const shared = at >= board.ownSlots;
        const held = heldAt({ table, board }, at);
        const stuck = Boolean(held?.why) && !table.result;
        const fromMiddle = at - (board.hand.length - 1) / 2;
        set(slot, {
          "aria-label": card
            ? [nameOf(card), shared && tell("hand.shared"), stuck && tell("hand.discard-only")]
                .filter(Boolean)
                .join(", ")
            : tell("hand.empty"),
          "aria-pressed": card ? lifted.includes(at) : null,
          "data-held": card,
          "data-shared": shared,
          "data-offers": (card && question?.offers?.(at).join(", ")) ?? "",
          tabindex: card ? null : -1,
          style: { "--fan": String(fromMiddle), "--drop": String(fromMiddle ** 2) },
        });
        redraw(slot, card, () => {
          if (!card) return h("span", { class: "card-place" });
          const face = cardFace(card, { "data-place": shared ? "shared" : "hand", "data-at": at });
          face.append(h("span", { class: "hand-tag" }, tell("hand.discard-only")));
          return face;
        });
        if (card) slot.firstElementChild?.classList.toggle("shaded", stuck);
      });
    },
  };
}
