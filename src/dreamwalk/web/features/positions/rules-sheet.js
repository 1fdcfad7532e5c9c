import { h } from "../../core/dom.js";
import { say } from "../../core/words.js";
import { Choice } from "../../ui/choice.js";
import { button } from "../../ui/controls.js";
import { EXPANSIONS } from "../../ui/expansions.js";
import { openSheet } from "../../ui/sheet.js";
import { levelControl } from "../setup/expansions.js";

/**
 * Lets the player choose a position's expansions.
 * @param {string} rules
 * @param {(rules: string) => void} onchange
 */
export function openRulesSheet(rules, onchange) {
  const choice = new Choice(rules);
  const rows = EXPANSIONS.map((expansion) =>
    h(
      "div",
      { class: "editor-expansion" },
      h("h3", null, say(`shell.new.${expansion.name}`)),
      levelControl(expansion, choice, () => onchange(choice.rules())),
    ),
  );
  const done = button(say("position.editor.done"), () => sheet.close(), { kind: "gold" });
  const sheet = openSheet(say("position.editor.rules"), [rows, done]);
}
