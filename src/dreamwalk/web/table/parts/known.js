/** How many Nightmares the deck holds, and its known ends. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { sentences, term } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { openDeck, openKnown } from "../sheets/piles.js";
import { spokenAs, tell } from "../wording.js";
import { cardFace, kindIcon, listed } from "./card.js";
import { pileLabel } from "./piles.js";

/** @import {Glance, Scene} from "../types.js" */

const SHOWN_KNOWN = 4;
const GLANCED = 5;

/** @param {Scene} scene */
export function known(scene) {
  const { top, bottom } = scene.board;
  const empty = !top.length && !bottom.length;
  const [place, cards] = top.length ? ["top", top] : ["bottom", bottom];
  const faces = cards
    .slice(0, SHOWN_KNOWN)
    .map((card, at) =>
      h(
        "span",
        { class: "known-card" },
        cardFace(card, { key: card, "data-place": place, "data-at": at }),
        place === "top" && h("span", { class: "known-number" }, at + 1),
      ),
    );
  const more = top.length + bottom.length - faces.length;
  const content = empty
    ? [nightmareCount(scene), pileLabel(term("nightmare", "plural"))]
    : [
        h("span", { class: "known-row" }, nightmareCount(scene), faces),
        pileLabel(sentences(tell(`piles.${place}`), more && `+${more}`)),
      ];
  const onclick = () => (empty ? openDeck : openKnown)(scene.controller);
  return h(
    "button",
    { class: "pile pile-known", "data-empty": empty, "data-unused": empty && !settings.deckCounter, onclick },
    spokenAs(sentences(describeTop(scene), bottom.length && `${tell("piles.bottom")}: ${listed(bottom)}`), content),
  );
}

/**
 * @param {Scene} scene
 * @returns {Glance | null}
 */
export function knownGlance(scene) {
  const first = scene.board.top.slice(0, GLANCED).map((card) => cardFace(card));
  if (!settings.deckCounter && !first.length) return null;
  return {
    art: [nightmareCount(scene), first.length > 0 && [icon("eye"), first]],
    words: describeTop(scene),
    open: () => openDeck(scene.controller),
  };
}

/** @param {Scene} scene */
const nightmares = ({ shown }) => shown.facts.counter.cards.nightmare ?? 0;

/** @param {Scene} scene */
function nightmareCount(scene) {
  return (
    settings.deckCounter &&
    h("span", { class: "known-nightmares" }, kindIcon("nightmare"), h("b", null, nightmares(scene)))
  );
}

/** @param {Scene} scene */
function describeTop(scene) {
  const { top } = scene.board;
  return sentences(
    settings.deckCounter && `${tell("piles.nightmares", { count: nightmares(scene) })}.`,
    top.length && `${tell("piles.top")}: ${listed(top)}`,
  );
}
