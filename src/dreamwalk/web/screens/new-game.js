import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { setupForm } from "../features/setup/form.js";
import { Choice } from "../ui/choice.js";
import { settingSwitch } from "../ui/controls.js";
import { showPage } from "../ui/page.js";
import { startGame } from "../ui/starting.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export function mount(root, { query }) {
  const form = setupForm(Choice.from(query), {
    options: settingSwitch("deckCounter"),
    expertOptions: [settingSwitch("coachChances")],
    submit: h("button", { class: "button gold" }, say("shell.new.start")),
    start: (game) => startGame(game, { replace: true }),
  });
  showPage(root, say("shell.new.title"), form);
}
