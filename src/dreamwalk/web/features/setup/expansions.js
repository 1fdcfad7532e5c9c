/** The new-game form's expansions: a panel for each, edition by edition. */

import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { GUIDES } from "../../modules/index.js";
import { emblem, icon } from "../../ui/art.js";
import { levelIn, OFF } from "../../ui/choice.js";
import { segmented } from "../../ui/controls.js";
import { EXPANSIONS } from "../../ui/expansions.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Choice} from "../../ui/choice.js" */
/** @import {Expansion} from "../../ui/expansions.js" */
/** @typedef {(choice: Choice) => void} Choose */

/** @type {(choice: Choice, choose: Choose) => Child} */
export function expansionPanels(choice, choose) {
  const offered = EXPANSIONS.filter(({ name }) => name in GUIDES);
  return [...new Set(offered.map(({ edition }) => edition))].map((edition) => {
    const own = offered.filter((one) => one.edition === edition);
    const panels = h(
      "div",
      { class: "setup-expansions" },
      own.map((one) => expansionPanel(one, choice, choose)),
    );
    if (edition === 1) return panels;
    // It opens by itself where one of them is chosen, and after that only the player folds it.
    const ref = (/** @type {HTMLDetailsElement | null} */ fold) => {
      if (fold && !fold.dataset.seen) fold.open = own.some((one) => levelIn(choice, one) !== OFF);
      if (fold) fold.dataset.seen = "true";
    };
    const chosen = own.flatMap((one) => (levelIn(choice, one) === OFF ? [] : say(`shell.new.${one.name}`)));
    const words = [say(`shell.new.edition-${edition}`), chosen.length > 0 && h("small", null, chosen.join(" · "))];
    return h(
      "details",
      { ref },
      h("summary", { class: "setup-edition" }, h("span", null, words), icon("down")),
      panels,
    );
  });
}

/** @type {(expansion: Expansion, choice: Choice, choose: Choose) => Child} */
function expansionPanel(expansion, choice, choose) {
  const { name } = expansion;
  const [title, level] = [say(`shell.new.${name}`), levelIn(choice, expansion)];
  const about = h("p", { "aria-live": "polite" }, say(`shell.new.about.${level === OFF ? name : level}`));
  const rulesLabel = say("shell.new.read", { title });
  return h(
    "section",
    { class: ["page-panel setup-expansion", level !== OFF && "chosen"] },
    emblem(GUIDES[name].art()),
    h("div", { class: "setup-words" }, h("h2", null, title), about),
    h(
      "a",
      { class: "icon-button", href: `/rules?topic=${name}`, "aria-label": rulesLabel, title: rulesLabel },
      icon("info"),
    ),
    levelControl(expansion, choice, choose),
  );
}

/** @type {(expansion: Expansion, choice: Choice, choose: Choose) => Child} Sets its level, or turns it off. */
export function levelControl(expansion, choice, choose) {
  const { name, levels } = expansion;
  const others = choice.filter((word) => !levels.includes(word));
  return segmented({
    id: `level-${name}`,
    label: say(`shell.new.${name}`),
    options: [OFF, ...levels].map((value) => ({ value, label: say(`shell.new.level.${value}`) })),
    value: levelIn(choice, expansion),
    onchange: (level) => choose(level === OFF ? others : [...others, level]),
  });
}
