/** The hand, in which a card keeps its slot, and the cards that are held up above it. */

import { h } from "../../core/dom.js";
import { heldAt } from "../board.js";
import { swipeable } from "../input/swipe.js";
import { tell } from "../wording.js";
import { cardFace, listed, nameOf } from "./card.js";
import { choice } from "./choices.js";

/** @import {Scene} from "../types.js" */

/** @param {Scene} scene */
export function hand(scene) {
  const { board, table } = scene;
  const groups = table.seats.length > 1 ? ["own", "shared-ones"] : [];
  const attributes = { class: "hand", role: "group", "data-place": "hand", "aria-label": tell("hand.title") };
  return h(
    "div",
    { ...attributes, style: { "--slots": String(board.hand.length) } },
    groups.map((name) => h("span", { class: "hand-group", "aria-hidden": true }, tell(`hand.${name}`))),
    board.hand.map((card, at) => slot(scene, card, at)),
  );
}

/**
 * @param {Scene} scene
 * @param {string | null} card
 * @param {number} at
 */
function slot(scene, card, at) {
  const { board, table, shown, question, controller } = scene;
  const source = board.sources[at];
  // A card is shaded for what follows the one just played, as soon as that is on its way.
  const held = heldAt({ board, shown: table.seat === shown.seat ? table : shown }, at);
  const why = shown.result ? null : held?.why;
  const shaded = question?.refuses?.(at) ?? Boolean(why);
  const limit = why && !question?.refuses && tell(why === "stuck" ? "hand.stuck" : "hand.discard-only");
  const tag = held && !held.in_hand ? tell(`hand.${source}`) : limit;
  const fromMiddle = at - (board.hand.length - 1) / 2;
  const words = card ? [nameOf(card), source !== "hand" && tell(`hand.${source}`), limit] : [tell("hand.empty")];
  const attributes = {
    class: "hand-slot",
    "data-slot": at,
    "aria-label": words.filter(Boolean).join(", "),
    "aria-pressed": card && Boolean(question?.lifted?.includes(at)),
    "data-held": card,
    "data-source": source,
    tabindex: card ? null : -1,
    style: { "--fan": String(fromMiddle), "--drop": String(fromMiddle ** 2) },
    onclick: () => card && !controller.isSending && question?.tapHand?.(at),
    ...swipeable(at, controller),
  };
  if (!card) return choice(scene, [], attributes, h("span", { class: "card-place" }));
  const face = { key: card, class: ["card", shaded && "shaded"], "data-place": source, "data-at": at };
  return choice(
    scene,
    question?.offers?.(at) ?? [],
    attributes,
    cardFace(card, face, h("span", { class: "hand-tag" }, tag || null)),
  );
}

/**
 * Holds up the drawn card, or those being looked at, while no panel shows them.
 * @param {Scene} scene
 */
export function spotlight({ board, question, table }) {
  const place = board.looking.some(Boolean) ? "looking" : "drawn";
  const cards = board[place];
  // It stays in place when empty, since a new child of the table has every part restyled.
  if (!cards.length || question?.panel) return h("div", { class: "spotlight", hidden: true });
  // At rest they are another player's, who may think for long.
  const aside = Boolean(question) && table.view.seat !== table.seat;
  return h(
    "div",
    {
      class: ["spotlight", aside && "aside"],
      role: "img",
      "aria-label": listed(cards),
      style: { "--count": String(cards.length) },
    },
    cards.map((card, at) => h("span", null, card && cardFace(card, { key: card, "data-place": place, "data-at": at }))),
  );
}
