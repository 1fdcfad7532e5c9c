import { findAll, h, isShown } from "../../core/dom.js";
import { sentences } from "../../core/words.js";
import { cardFace } from "../../table/parts/card.js";
import { dropOn, playOrOpen, targetPlace } from "../../table/parts/choices.js";
import { cardList, readingSheet } from "../../table/sheets/sheet.js";
import { sound } from "../../table/sound/player.js";
import { tell } from "../../table/wording.js";
import { icon, picture } from "../../ui/art.js";

/** @import {Facts, Part, Scene} from "../../table/types.js" */

const BEACONS_MS = 1200;

/** @param {NonNullable<Facts["towers"]>} facts */
function towersStatus({ aligned, length, missing }) {
  if (aligned) return tell("towers.aligned");
  if (missing.length === 1) return tell("towers.one-short", { color: missing[0] });
  return tell("towers.chain", { count: length });
}

/** @type {(scene: Scene) => Part} */
export function towerRow(scene) {
  const { board, table, controller } = scene;
  const facts = /** @type {NonNullable<Facts["towers"]>} */ (table.facts.towers);
  /** @type {string[]} */
  const cards = board.zones.towers;
  const title = tell("towers.title");
  const words = sentences(`${title}: ${towersStatus(facts)}.`, cards.length && tell("cards", { cards }));
  const inStretch = (/** @type {number} */ at) => at >= facts.start && at < facts.start + facts.length;
  const wanted = () => facts.missing.map((color) => picture(`marks/${color}`, { class: "mark" }));
  const open = () =>
    readingSheet(controller, title, ({ shown }) => [
      h("p", { class: "quiet" }, tell("towers.about")),
      cardList(shown.view.towers),
    ]);

  const isLeftOpen = Boolean(dropOn(scene, "left"));
  const style = { "--count": String(cards.length + (isLeftOpen ? 2 : 1)) };
  const standing = cards.map((card, at) =>
    cardFace(card, {
      key: card,
      class: ["card", facts.aligned && inStretch(at) && "aligned"],
      "data-place": "towers",
      "data-at": at,
    }),
  );
  const row = h(
    "button",
    { class: "towers-row", "data-place": "towers", "aria-label": words, style, onclick: playOrOpen(scene, open) },
    isLeftOpen && h("span", targetPlace(scene, "left", "card-place")),
    standing,
    h("span", targetPlace(scene, "right", "card-place"), wanted()),
  );
  const faces = cards.map((card, at) => cardFace(card, { class: ["card", !inStretch(at) && "shaded"] }));
  const art = [
    cards.length ? faces : icon("table/tower"),
    facts.missing.length > 0 && h("span", { class: "towers-wanted" }, wanted()),
  ];
  return {
    place: "row",
    name: "towers",
    content: [
      h("div", { class: "row-title" }, h("h2", null, title), h("span", null, towersStatus(facts))),
      h("div", { class: "towers-pan" }, row),
    ],
    glance: { art, words, open, place: "towers" },
  };
}

/**
 * When an Alignment has just come to stand, a beacon rises from each of its Towers.
 * @type {import("../../table/extensions.js").EventParts["play"]}
 */
export const lightAlignment = (playback, show, { earlier, table }) => {
  if (earlier.facts.towers?.aligned || !table.facts.towers?.aligned) return;
  show({ key: "table.towers.new-alignment", tone: "good", values: {} });
  sound("alignment");
  const standing = findAll(
    playback.root,
    '.towers-row .aligned, .glance[data-place="towers"] .card:not(.shaded)',
  ).filter(isShown);
  const rising = (/** @type {number} */ nth) => ({
    scale: ["1 0", "1 0", "1 1", "1 1.1"],
    offset: [0, nth * 0.1, 0.3 + nth * 0.1, 1],
  });
  return Promise.all(standing.map((over, nth) => playback.flourish("beacon", null, rising(nth), BEACONS_MS, { over })));
};
