/** The player's preferences, kept in this browser and shared by its tabs. */

import { onChangedElsewhere, recall, remember } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {"en" | "pl"} language
 * @property {"slow" | "normal" | "fast"} speed
 * @property {boolean} reducedMotion
 * @property {boolean} sound
 * @property {boolean} ambience
 * @property {boolean} vibration
 * @property {boolean} deckCounter
 * @property {boolean} pauseBeforeDraw
 * @property {boolean} coachChances
 * @property {boolean} coachWarns
 */

const PACES = { slow: 1.6, normal: 1, fast: 0.5 };
const LANGUAGES = ["en", "pl"];
const calmSystem = matchMedia("(prefers-reduced-motion: reduce)");
const changes = new EventTarget();

/** @type {Readonly<Settings>} Always current; change it with `changeSetting`. */
export const settings = read();

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function changeSetting(name, value) {
  remember("settings", { ...chosen(), [name]: value });
  refresh();
}

/**
 * @param {(name: keyof Settings) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSettingChange(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** What to multiply an animation's length by; style sheets have it as `--pace`. */
export function pace() {
  return PACES[settings.speed];
}

/** Only what the player chose is stored, so the rest keeps following the browser. */
function chosen() {
  return /** @type {Record<string, any>} */ (Object(recall("settings")));
}

/** @returns {Settings} */
function read() {
  const stored = chosen();
  const flag = (/** @type {string} */ name, /** @type {boolean} */ usual) =>
    typeof stored[name] === "boolean" ? stored[name] : usual;
  const wanted = [stored.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return {
    language: wanted.find((language) => LANGUAGES.includes(language)) ?? "en",
    speed: Object.hasOwn(PACES, stored.speed) ? stored.speed : "normal",
    reducedMotion: flag("reducedMotion", calmSystem.matches),
    sound: flag("sound", true),
    ambience: flag("ambience", true),
    vibration: flag("vibration", true),
    deckCounter: flag("deckCounter", true),
    pauseBeforeDraw: flag("pauseBeforeDraw", false),
    coachChances: flag("coachChances", false),
    coachWarns: flag("coachWarns", false),
  };
}

function refresh() {
  const fresh = read();
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(fresh));
  const changed = names.filter((name) => fresh[name] !== settings[name]);
  Object.assign(settings, fresh);
  tellStyleSheets();
  for (const name of changed) changes.dispatchEvent(new CustomEvent("change", { detail: name }));
}

function tellStyleSheets() {
  document.documentElement.dataset.motion = settings.reducedMotion ? "reduced" : "full";
  document.documentElement.style.setProperty("--pace", String(pace()));
}

tellStyleSheets();
calmSystem.addEventListener("change", refresh);
onChangedElsewhere("settings", refresh);
