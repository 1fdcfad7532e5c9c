import { changeSetting, settings } from "../core/settings.js";
import { say } from "../core/words.js";
import { switchRow } from "../ui/controls.js";

const WORDS = { coachChances: "coach.settings.chances", coachWarns: "coach.settings.warns" };

/** @param {keyof typeof WORDS} name */
export function coachSwitch(name) {
  return switchRow({
    id: name,
    label: say(`${WORDS[name]}.label`),
    about: say(`${WORDS[name]}.about`),
    checked: settings[name],
    onchange: (on) => changeSetting(name, on),
  });
}
