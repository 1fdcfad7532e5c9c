import { say } from "../core/words.js";
import { showSetup } from "../features/setup/form.js";
import { settingSwitch } from "../ui/controls.js";
import { startGame } from "../ui/starting.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export function mount(root, visit) {
  showSetup(root, visit, {}, () => ({
    title: say("shell.new.title"),
    options: settingSwitch("deckCounter"),
    expertOptions: settingSwitch("coachChances"),
    submit: say("shell.new.start"),
    start: (game) => startGame(game, { replace: true }),
  }));
}
