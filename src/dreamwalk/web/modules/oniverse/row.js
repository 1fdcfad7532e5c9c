/** The rallied Denizens. One that can be used now glows, and a tap on it shows what it would do. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { sentences, term } from "../../core/words.js";
import { kindOf, tally } from "../../table/cards.js";
import { legalMoves } from "../../table/moves.js";
import { badge, cardFace, kindIcon, listed, nameOf } from "../../table/parts/card.js";
import { choice } from "../../table/parts/choices.js";
import { spokenAs, tell } from "../../table/wording.js";
import { openDenizens, stillInDeck } from "./sheet.js";

/** @import {Part, Scene} from "../../table/types.js" */

/** A Denizen's least width for a finger, and for a mouse. */
const NARROWEST = [44, 24];

/** @param {Scene} scene */
function usable({ table, question, replaying }) {
  return question && !replaying ? legalMoves(table, "use") : [];
}

/** @type {(scene: Scene) => Part} */
export function denizenRow(scene) {
  const { board, shown, sizes, controller } = scene;
  const { seat } = board;
  /** @type {string[][]} */
  const [mine, theirs = []] = [board.zones.denizens[seat], board.zones.denizens[1 - seat]];
  const cards = usable(scene).map(({ card }) => card);
  const open = () => openDenizens(controller);
  const words = sentences(
    `${tell("denizens.title")}:`,
    mine.length ? listed(mine) : `${tell("denizens.none")}.`,
    cards.length && tell("denizens.ready", { cards }),
  );
  const toCome = settings.deckCounter ? tell("denizens.to-come", { count: stillInDeck(shown).length }) : "";
  const status = h("span", { class: [cards.length > 0 && "usable"] }, cards.length ? tell("denizens.usable") : toCome);
  const title = h(
    "button",
    { class: "row-title denizens-title", "aria-haspopup": "dialog", onclick: open },
    spokenAs(words, h("b", { class: "serif" }, tell("denizens.title")), status),
  );
  const kinds = tally(mine);
  const room = Math.floor(
    (sizes.denizens?.width || Number.POSITIVE_INFINITY) / NARROWEST[matchMedia("(pointer: fine)").matches ? 1 : 0],
  );
  // Where they do not all fit, those that can be used come first, and the rest are a tap away.
  const isUsable = (/** @type {[string, number]} */ [card]) => Number(cards.includes(card));
  const inSight =
    kinds.length > room ? kinds.toSorted((one, other) => isUsable(other) - isUsable(one)).slice(0, room - 1) : kinds;
  const more = kinds.length - inSight.length;
  const own = h(
    "div",
    {
      class: "denizens-own",
      "data-place": "denizens",
      "data-owner": seat,
      "data-size": "denizens",
      ref: controller.measure,
    },
    mine.length ? inSight.map((rallied) => denizen(scene, rallied)) : h("span", { class: "card-place" }),
    more > 0 &&
      h(
        "button",
        { class: "denizens-more", "aria-haspopup": "dialog", "aria-label": words, onclick: open },
        `+${more}`,
      ),
  );
  const theirFaces = theirs.map((card) =>
    cardFace(card, { "data-source": kindOf(card) === "denizen" ? null : "kept" }),
  );
  const others = h(
    "button",
    {
      class: "denizens-others",
      "data-place": "denizens",
      "data-owner": 1 - seat,
      hidden: !theirs.length,
      onclick: open,
    },
    spokenAs(`${tell("denizens.partners")}: ${listed(theirs)}`, theirFaces),
  );
  const marks = [...new Set(mine)].slice(0, 4).map(kindIcon);
  const art = h("span", { class: "denizens-glance" }, mine.length ? marks : kindIcon("denizen"), mine.length);
  const glance = { art, words, open, place: "denizens", ready: cards.length > 0 };
  return { place: "row", name: "denizens", content: [title, own, others], glance };
}

/**
 * @param {Scene} scene
 * @param {[card: string, copies: number]} rallied
 */
function denizen(scene, [card, copies]) {
  const { board, question, selection, controller } = scene;
  const move = usable(scene).find((one) => one.card === card);
  const isProposed = Boolean(move) && move?.text === selection.chosen;
  function onclick() {
    if (!move) return openDenizens(controller);
    controller.amend({ peeking: false });
    controller.select((!isProposed && question?.selectionFor?.([move.text])) || { chosen: "" });
  }
  const attributes = {
    key: card,
    class: ["denizen", move && "ready"],
    "data-key": card,
    "aria-label": sentences(`${nameOf(card)}.`, term(card, "about"), move && `${tell("denizens.usable")}.`),
    "aria-pressed": move && isProposed,
    onclick,
  };
  const place = {
    "data-place": "denizens",
    "data-at": board.zones.denizens[board.seat].lastIndexOf(card),
    "data-owner": board.seat,
  };
  return choice(scene, move ? [move.text] : [], attributes, cardFace(card, place), copies > 1 && badge(copies));
}
