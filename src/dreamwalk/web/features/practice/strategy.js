/** The strategy guide: each principle with its measured worth, and a position to try it in. */

import { here } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { show } from "../../core/view.js";
import { canSay, say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { enterGame } from "../../ui/starting.js";

/** @import {Principle} from "../../transport/types.js" */

export const styles = ["features/practice/practice.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root) {
  const { principles } = await call("show_guide");
  show(root, view, { principles });
}

/** @param {{principles: Principle[]}} state */
function view({ principles }) {
  const themes = [...new Set(principles.map(({ theme }) => theme))].map((theme) =>
    h(
      "section",
      { class: "strategy-theme" },
      h("h2", null, headingOf(theme)),
      principles
        .filter((principle) => principle.theme === theme)
        .toSorted((one, other) => other.worth - one.worth)
        .map(entry),
    ),
  );
  return page(say("strategy.title"), h("p", { class: "row-about strategy-about" }, say("strategy.about")), themes);
}

/** @param {string} theme A kind of decision, or the rule word of an expansion. */
const headingOf = (theme) => say(canSay(`shell.new.${theme}`) ? `shell.new.${theme}` : `coach.kind.${theme}`);

/** @param {Principle} principle */
function entry({ name, worth }) {
  const own = (/** @type {string} */ part) => say(`strategy.${name}.${part}`);
  const count = Math.round(100 * worth);
  const begin = () => enterGame(call("try_principle", { principle: name }));
  return h(
    "article",
    { id: name, class: ["page-panel strategy-principle", here().hash === `#${name}` && "chosen"] },
    h("h3", null, own("title")),
    h("p", { class: "strategy-worth", style: { "--share": String(worth) } }, h("i"), say("strategy.worth", { count })),
    h("p", null, own("text")),
    button(say("strategy.try"), oneAtATime(begin), { icon: "play" }),
  );
}
