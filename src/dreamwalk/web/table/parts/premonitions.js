import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { sentences } from "../../core/words.js";
import { tell } from "../drawing.js";
import { openPremonitions } from "../sheets/expansions.js";
import { nameOf, premonitionTile } from "./card.js";

/** @import {Desk, Part} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function premonitions(desk) {
  const element = h("div", { class: "premonitions" });
  return {
    element,
    render({ board, table }) {
      const names = board.premonitions;
      const armed = names.filter((name) => name in table.facts.armed);
      element.hidden = !table.view.rules.includes("premonitions");
      element.dataset.count = names.length > 4 ? "many" : "few";
      const tile = (/** @type {string} */ name) => {
        const warning = armed.includes(name) && tell("premonitions.armed");
        return h(
          "button",
          {
            class: ["premonition", warning && "armed"],
            "data-key": name,
            "data-premonition": name,
            "aria-label": sentences(`${nameOf(name)}: ${tell(`premonitions.short.${name}`)}.`, warning),
            onclick: () => openPremonitions(desk),
          },
          premonitionTile(name),
          h("span", { class: "premonition-caption" }, warning || tell(`premonitions.short.${name}`)),
        );
      };
      redraw(element, [names, armed], () => [
        h(
          "div",
          { class: "row-title" },
          h("h2", null, tell("premonitions.title")),
          armed.length > 0 && h("span", { class: "premonitions-warning" }, tell("premonitions.armed")),
          !names.length && h("span", null, tell("premonitions.none")),
        ),
        h("div", { class: "premonitions-row" }, names.map(tile)),
      ]);
    },
  };
}
