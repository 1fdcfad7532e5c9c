/** The piles under the Catchers: how they are shown, told and moved. */

import { kindOf, tally } from "../../table/cards.js";
import { cardFace } from "../../table/parts/card.js";
import { fanned } from "../../table/questions/emblems.js";
import { tell } from "../../table/wording.js";

const SHOWN = 3;
/** What a player most wants to know of a pile. */
const TELLING = ["lost-dream", "door", "nightmare"];

/**
 * The few cards that stand for a pile, the most telling last, and so on top.
 * @param {string[]} pile
 */
export function facesOf(pile) {
  const rank = (/** @type {string} */ card) => [...TELLING, kindOf(card)].indexOf(kindOf(card));
  const sorted = pile.toSorted((one, other) => rank(one) - rank(other));
  const kinds = [...new Set(sorted)];
  const shown = pile.length > SHOWN && kinds.length > 1 ? kinds : sorted;
  return fanned(
    shown
      .slice(0, SHOWN)
      .reverse()
      .map((card) => cardFace(card)),
  );
}

/**
 * A pile in words: "Nightmare ×2, Red Door."
 * @param {string[]} pile
 */
export function describePile(pile) {
  const kinds = tally(pile).map(([card, count]) =>
    tell(count > 1 ? "catchers.several" : "catchers.single", { card, count }),
  );
  return `${kinds.join(", ")}.`;
}

/**
 * An event gives its pile's number as its name, except where a Door is reclaimed.
 * @type {import("../../table/motion/places.js").Place}
 */
export const CATCHERS = {
  lift({ zones: { catchers } }, { card, name }) {
    const at = [Number(name) - 1, ...catchers.keys()].find((place) => catchers[place]?.includes(card)) ?? -1;
    catchers[at]?.splice(catchers[at].indexOf(card), 1);
    return at;
  },
  lay({ zones: { catchers } }, { card, name }, nth) {
    // Piles close ranks before a new one is caught.
    if (!nth) catchers.sort((one, other) => Number(!one.length) - Number(!other.length));
    const at = Math.min(Number(name) || 1, catchers.length) - 1;
    catchers[at].push(card);
    return at;
  },
};
