/** The spells: their list among the piles, and the sheet from which they are cast. */

import { h } from "../../core/dom.js";
import { changeSetting, settings } from "../../core/settings.js";
import { term } from "../../core/words.js";
import { nameOf } from "../../table/parts/card.js";
import { choice } from "../../table/parts/choices.js";
import { pileLabel } from "../../table/parts/piles.js";
import { closing, tableSheet } from "../../table/sheets/sheet.js";
import { sound } from "../../table/sound/player.js";
import { spokenAs, tell } from "../../table/wording.js";
import { icon } from "../../ui/art.js";
import { switchRow } from "../../ui/controls.js";

/** @import {Action, Controller, Facts, Part, Scene} from "../../table/types.js" */

const CASTING_MS = 800;

/** @param {string} id */
function pauseSwitch(id) {
  const onchange = (/** @type {boolean} */ on) => changeSetting("pauseBeforeDraw", on);
  return switchRow({ id, label: tell("spells.pause"), checked: settings.pauseBeforeDraw, onchange });
}

/** @type {(scene: Scene) => Part} */
export function spellList({ shown, controller }) {
  const { spells } = shown.facts;
  const names = spells.filter((spell) => spell.move).map((spell) => spell.name);
  const book = spells.map(({ name, cost, move }) =>
    h(
      "span",
      { class: ["spell", move && "ready"], "data-explain": `spell:${name}` },
      icon(`marks/spell-${name}`),
      h("span", { class: "spell-name" }, nameOf(name)),
      h("b", { class: "spell-cost" }, cost),
    ),
  );
  const title = tell("spells.title");
  const list = h(
    "button",
    { class: "spells-list", "data-place": "removed", "aria-haspopup": "dialog", onclick: () => openSpells(controller) },
    spokenAs(
      names.length ? tell("spells.ready", { names }) : title,
      h("span", { class: "spells-book" }, book),
      pileLabel(title),
    ),
  );
  return { place: "piles", name: "spells", content: [list, h("div", { class: "spells-pause" }, pauseSwitch("pause"))] };
}

/**
 * The button that opens the spells, if one can be cast.
 * @type {(scene: Scene, round: boolean) => Action[]}
 */
export function spellActions({ table, controller }, round) {
  if (!table.facts.spells.some((spell) => spell.move)) return [];
  return [{ key: "spells", label: tell("spells.title"), icon: "book", round, run: () => openSpells(controller) }];
}

/** @param {Controller} controller */
function openSpells(controller) {
  /** @type {import("../../core/view.js").View<{choosing: boolean}>} */
  function content({ choosing }, update) {
    const { scene } = controller;
    const { facts, view } = scene.shown;
    const words = { label: tell("spells.choose"), about: tell("spells.choose-about") };
    const choose = switchRow({
      id: "choose-payment",
      ...words,
      checked: choosing,
      onchange: (on) => update({ choosing: on }),
    });
    return [
      h("p", { class: "quiet" }, tell("spells.about", { count: view.discard.length })),
      h(
        "div",
        { class: "sheet-spells" },
        facts.spells.map((spell) => spellRow(scene, spell, choosing)),
      ),
      h("div", null, choose, pauseSwitch("pause-in-sheet")),
    ];
  }
  tableSheet(tell("spells.title"), content, { state: { choosing: false } });
}

/**
 * @param {Scene} scene
 * @param {Facts["spells"][number]} spell
 * @param {boolean} choosing The player picks the cards that pay.
 */
function spellRow(scene, { name, cost, move, why }, choosing) {
  const { shown, controller } = scene;
  const cast = closing(() =>
    choosing
      ? controller.select({ opened: { question: "pay-first", about: name } })
      : controller.act({ key: name, label: name, moves: [move ?? "", "pay auto"] }, { chosen: true }),
  );
  const lacking = cost - shown.view.discard.length;
  const words = h(
    "span",
    { class: "row-words" },
    h("span", { class: "row-label" }, nameOf(name)),
    h("span", { class: "row-about" }, term(name, "about")),
    !move && h("span", { class: "why" }, tell(`spells.why.${why ?? "step"}`, { count: lacking })),
  );
  const price = h("b", { class: "spell-cost" }, h("span", { class: "sr-only" }, tell("spells.cost")), cost);
  const attributes = {
    class: ["sheet-spell sheet-answer answer", move && "ready"],
    "data-spell": name,
    "aria-disabled": !move,
    onclick: move ? cast : undefined,
  };
  return choice(scene, move ? [move] : [], attributes, icon(`marks/spell-${name}`), words, price);
}

/**
 * The spell's sign is drawn in the air, inside two turning rings.
 * @param {string} name
 * @returns {import("../../table/extensions.js").EventParts["play"]}
 */
export function casting(name) {
  return (playback, show) => {
    show();
    sound("spell");
    return Promise.all([
      playback.flourish("spell-rings", null, { scale: [0.3, 1, 1.1], rotate: ["-50deg", "30deg"] }, CASTING_MS),
      playback.flourish("spell-sign", icon(`marks/spell-${name}`), { scale: [0.5, 1, 1.1] }, CASTING_MS),
    ]);
  };
}
