/** The Catchers with what each holds, the Lost Dreams caught, and the Failsafes. */

import { h } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { badge, kindIcon } from "../../table/parts/card.js";
import { spokenAs, tell } from "../../table/wording.js";
import { icon, picture } from "../../ui/art.js";
import { describePile, facesOf } from "./piles.js";
import { catchersStatus, openCatchers, overloadWarning } from "./sheet.js";

/** @import {Part, Scene} from "../../table/types.js" */

/** @param {Scene} scene */
function describe({ board, shown }) {
  /** @type {string[][]} */
  const piles = board.zones.catchers;
  return sentences(
    `${tell("catchers.title")}.`,
    catchersStatus(shown),
    ...piles.map((pile, at) => pile.length && `${tell("catchers.pile", { number: at + 1 })}: ${describePile(pile)}`),
    overloadWarning(shown),
  );
}

/**
 * @param {string[]} pile
 * @param {number} at
 */
function catcher(pile, at) {
  return h(
    "span",
    { class: "catcher", "data-holding": pile.length > 0 },
    picture(`table/catcher-${pile.length ? "holding" : "empty"}`, { class: "catcher-hoop", "data-explain": "catcher" }),
    h("span", { class: "catcher-cards", "data-place": "catchers", "data-at": at }, facesOf(pile)),
    pile.length > 1 && badge(pile.length),
  );
}

/** @type {(scene: Scene) => Part} */
export function catcherRow(scene) {
  const { board, shown, controller } = scene;
  const { caught = 0, needed = 0, empty = 0, overload } = shown.facts.catchers ?? {};
  const piles = board.zones.catchers;
  const [words, open] = [describe(scene), () => openCatchers(controller)];
  const marks = Array.from({ length: needed }, (_, nth) =>
    h("span", { class: [nth < caught && "caught"] }, kindIcon("lost-dream")),
  );
  const failsafes = Array.from({ length: shown.view.failsafes ?? 0 }, () => picture("table/failsafe"));
  const drawn = spokenAs(
    words,
    h(
      "span",
      { class: "row-title" },
      h("b", { class: ["serif", overload && "full"] }, tell(overload ? "catchers.full" : "catchers.title")),
      h("span", { class: "catchers-dreams" }, marks),
    ),
    h("span", { class: "catchers-hoops" }, piles.map(catcher)),
    h("span", { class: "failsafes", "data-explain": "failsafe" }, failsafes),
  );
  const art = h(
    "span",
    { class: ["catchers-glance", overload && "full"] },
    [icon("marks/catcher"), `${piles.length - empty}/${piles.length}`],
    [kindIcon("lost-dream"), `${caught}/${needed}`],
  );
  return {
    place: "sky",
    name: "catchers",
    content: h("button", { class: "catchers-row", "aria-haspopup": "dialog", onclick: open }, drawn),
    glance: { art, words, open, place: "catchers" },
  };
}
