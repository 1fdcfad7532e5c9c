/** One key of a position, as a place that cards are tapped into and out of. */

import { h } from "../../core/dom.js";
import { canSay, say, term } from "../../core/words.js";
import { tally } from "../../table/cards.js";
import { segmented } from "../../ui/controls.js";
import { PILE_BREAK } from "./draft.js";
import { wordArt, wordName } from "./tiles.js";

/** @import {PositionKey} from "../../transport/types.js" */

/** In a larger pile equal cards show once, with their number. */
const MOST_SPREAD = 6;

/** @param {PositionKey} key */
export function keyName({ name }) {
  return canSay(`position.keys.${name}.name`) ? say(`position.keys.${name}.name`) : term(name, "Nom");
}

/**
 * @typedef {object} Place
 * @property {PositionKey} key
 * @property {string} rules
 * @property {string[]} words
 * @property {boolean} isChosen
 * @property {boolean} isFaulty
 * @property {() => void} onchoose
 * @property {(words: string[]) => void} onchange
 */

/** @param {Place} shown */
export function place(shown) {
  const { key, isChosen, isFaulty, onchoose } = shown;
  const about = canSay(`position.keys.${key.name}.about`) && say(`position.keys.${key.name}.about`);
  const title = [h("b", { class: "serif" }, keyName(key)), about && h("small", null, about)];
  const frame = {
    key: key.name,
    class: "page-panel place",
    "data-shape": key.shape,
    "data-chosen": isChosen,
    "data-faulty": isFaulty,
  };
  if (key.shape === "number")
    return h("div", frame, h("div", { class: "place-head" }, title), h("div", { class: "place-words" }, number(shown)));
  return h(
    "div",
    { ...frame, onclick: onchoose },
    h("button", { class: "place-head", "aria-pressed": isChosen }, title),
    h("div", { class: "place-words" }, pieces(shown), isChosen && h("span", { class: "card-place offered" })),
  );
}

/** @param {Place} shown */
function number({ key, words: [value = key.usual ?? ""], onchange }) {
  const options = key.words.map((word) => ({ value: word, label: word }));
  const id = `place-${key.name}`;
  return segmented({ id, label: keyName(key), options, value, onchange: (word) => onchange([word]) });
}

/** @param {Place} shown */
function pieces({ key, rules, words, onchange }) {
  const isGrouped = key.shape === "pile" && words.length > MOST_SPREAD;
  const inOrder = () => words.toSorted((one, other) => key.words.indexOf(one) - key.words.indexOf(other));
  const shown = isGrouped ? tally(inOrder()) : words.map((word) => /** @type {const} */ ([word, 1]));
  return shown.map(([word, copies], at) => {
    if (word === PILE_BREAK) return h("span", { class: "place-break" });
    const onclick = () => onchange(tidied(words.toSpliced(isGrouped ? words.lastIndexOf(word) : at, 1)));
    const label = say("position.editor.remove", { name: wordName(word), copies });
    return h(
      "button",
      { class: "place-word", "data-key": `word-${at}`, "aria-label": label, title: wordName(word), onclick },
      h("span", { "aria-hidden": true }, wordArt(word, rules)),
      copies > 1 && h("span", { class: "count-badge" }, copies),
    );
  });
}

/**
 * With no empty pile before another.
 * @param {string[]} words
 */
export function tidied(words) {
  return words.filter((word, at) => word !== PILE_BREAK || (at > 0 && words[at - 1] !== PILE_BREAK));
}
