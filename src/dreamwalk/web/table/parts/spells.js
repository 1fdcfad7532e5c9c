import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { settings } from "../../core/settings.js";
import { icon } from "../../ui/art.js";
import { speak, tell } from "../drawing.js";
import { openSpells, pauseSwitch } from "../sheets/spells.js";
import { nameOf } from "./card.js";

/** @import {Desk, Part} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function spells(desk) {
  const list = h("button", { class: "spells-list", "data-place": "removed", onclick: () => openSpells(desk) });
  const pause = h("div", { class: "spells-pause" });
  const element = h("div", { class: "spells" }, list, pause);
  return {
    element,
    render({ table }) {
      const all = table.facts.spells;
      const ready = all.filter((spell) => spell.move).map((spell) => spell.name);
      element.hidden = !all.length;
      if (!all.length) return;

      redraw(list, ready, () => [
        h(
          "span",
          { class: "spells-book" },
          all.map(({ name, cost, move }) =>
            h(
              "span",
              { class: ["spell", move && "ready"], "data-explain": name },
              icon(`marks/spell-${name}`),
              h("span", { class: "spell-name" }, nameOf(name)),
              h("b", { class: "spell-cost" }, cost),
            ),
          ),
        ),
        h("span", { class: "pile-label" }, tell("spells.title")),
      ]);
      speak(list, ready.length ? tell("spells.ready", { names: ready }) : tell("spells.title"));
      redraw(pause, settings.pauseBeforeDraw, () => pauseSwitch());
    },
  };
}
