import { IS_SITE } from "../core/address.js";
import { h } from "../core/dom.js";
import { changeSetting, settings } from "../core/settings.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { ApiError } from "../transport/error.js";
import { can } from "../transport/index.js";
import { player } from "../transport/player.js";
import { icon } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { button, segmented, settingSwitch } from "../ui/controls.js";
import { offerDeviceLink } from "../ui/devices.js";
import { LANGUAGE_NAMES } from "../ui/language.js";
import { page } from "../ui/page.js";
import { openSheet } from "../ui/sheet.js";

/** @import {Child} from "../core/dom.js" */

const SPEEDS = /** @type {const} */ (["slow", "normal", "fast"]);

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root) {
  const update = show(root, view, { version: "" });
  // The settings are the browser's own, so they work without the server.
  update({ version: (await player().catch(() => null))?.version });
}

/** @param {{version?: string}} state */
function view({ version }) {
  const groups = [
    group(
      "look",
      choice("language", [...LANGUAGE_NAMES]),
      choice(
        "speed",
        SPEEDS.map((value) => ({ value, label: say(`shell.settings.${value}`) })),
      ),
      settingSwitch("reducedMotion"),
      settingSwitch("sound"),
      settings.sound && settingSwitch("ambience"),
      "vibrate" in navigator && navigator.maxTouchPoints > 0 && settingSwitch("vibration"),
    ),
    group(
      "table",
      settingSwitch("deckCounter"),
      settingSwitch("pauseBeforeDraw"),
      settingSwitch("coachChances"),
      settingSwitch("coachWarns"),
    ),
    group(
      "devices",
      h("p", { class: "row-about" }, say(can.links ? "shell.device.about" : "shell.site.no-device-link")),
      can.links && button(say("shell.device.title"), oneAtATime(offerDeviceLink), { icon: "phone" }),
      h("a", { class: "button", href: "/data" }, icon("export"), say("progress.data.title")),
    ),
    group(
      "about",
      h("p", { class: "row-about" }, say("shell.settings.about-text")),
      h("p", { class: "row-about" }, version && say("shell.settings.version", { version })),
      IS_SITE && button(say("shell.site.licenses"), oneAtATime(showLicenses), { kind: "plain" }),
    ),
  ];
  return page(say("shell.settings.title"), h("div", { class: "settings" }, groups));
}

/** In a sheet, because an installed site has no browser controls to come back from a file. */
async function showLicenses() {
  const response = await fetch("licenses.txt").catch(() => null);
  if (!response?.ok) throw new ApiError(say("shell.site.no-licenses"), "offline");
  const text = await response.text();
  openSheet(say("shell.site.licenses"), () => h("p", { class: "site-licenses", lang: "en" }, text));
}

/**
 * @param {string} name
 * @param {...Child} rows
 */
function group(name, ...rows) {
  const title = h("h2", null, say(`shell.settings.${name}`));
  return h("section", { class: ["page-panel", "settings-group", `settings-${name}`] }, title, rows);
}

/**
 * @template {"language" | "speed"} Name
 * @param {Name} name
 * @param {{value: import("../core/settings.js").Settings[Name], label: string, lang?: string}[]} options
 */
function choice(name, options) {
  const label = say(`shell.settings.${name}`);
  const onchange = (/** @type {(typeof options)[number]["value"]} */ value) => changeSetting(name, value);
  return h(
    "div",
    { class: "settings-choice" },
    h("span", { class: "row-label", "aria-hidden": true }, label),
    segmented({ id: name, label, options, value: settings[name], onchange }),
  );
}
