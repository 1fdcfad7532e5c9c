/** The new-game form's expansions: a panel for each, edition by edition. */

import { h } from "../../core/dom.js";
import { canSay, say } from "../../core/words.js";
import { GUIDES } from "../../modules/index.js";
import { icon } from "../../ui/art.js";
import { OFF } from "../../ui/choice.js";
import { segmented } from "../../ui/controls.js";
import { emblem } from "../../ui/emblem.js";
import { EXPANSIONS } from "../../ui/expansions.js";

/** @import {Choice} from "../../ui/choice.js" */
/** @import {Expansion} from "../../ui/expansions.js" */

/** @param {Choice} choice */
export function expansionPanels(choice) {
  const offered = EXPANSIONS.filter(({ name }) => name in GUIDES);
  return [...new Set(offered.map(({ edition }) => edition))].map((edition) => {
    const panels = offered.filter((one) => one.edition === edition).map((one) => expansionPanel(one, choice));
    const heading = `shell.new.edition-${edition}`;
    return [
      canSay(heading) && h("p", { class: "setup-edition" }, say(heading)),
      h("div", { class: "setup-expansions" }, panels),
    ];
  });
}

/**
 * @param {Expansion} expansion
 * @param {Choice} choice
 */
function expansionPanel(expansion, choice) {
  const { name } = expansion;
  const title = say(`shell.new.${name}`);
  const about = h("p", { "aria-live": "polite" });
  const describe = () => {
    const level = choice.levels.get(name);
    about.textContent = say(`shell.new.about.${level === OFF ? name : level}`);
    panel.classList.toggle("chosen", level !== OFF);
  };
  const rulesLabel = say("shell.new.read", { title });
  /** @type {HTMLElement} */
  const panel = h(
    "section",
    { class: "page-panel setup-expansion" },
    emblem(GUIDES[name].art()),
    h("div", { class: "setup-words" }, h("h2", null, title), about),
    h(
      "a",
      { class: "icon-button", href: `/rules?topic=${name}`, "aria-label": rulesLabel, title: rulesLabel },
      icon("info"),
    ),
    levelControl(expansion, choice, describe),
  );
  describe();
  return panel;
}

/**
 * Sets an expansion's level in the choice, or turns it off.
 * @param {Expansion} expansion
 * @param {Choice} choice
 * @param {() => void} onchange
 */
export function levelControl({ name, levels }, choice, onchange) {
  return segmented({
    id: `level-${name}`,
    label: say(`shell.new.${name}`),
    options: [OFF, ...levels].map((value) => ({ value, label: say(`shell.new.level.${value}`) })),
    value: choice.levels.get(name) ?? OFF,
    onchange(level) {
      choice.levels.set(name, level);
      onchange();
    },
  });
}
