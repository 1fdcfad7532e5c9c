/** Plays the table's sounds, its ambience and its vibrations, as far as the settings and the browser allow. */

import { onSettingChange, settings } from "../../core/settings.js";
import { PHRASE_SECONDS, scoreDoor, scorePhrase, scoreSound } from "./score.js";

/** @type {Record<string, number[]>} Milliseconds on and off. */
const VIBRATIONS = { door: [25], nightmare: [40, 60, 40], alignment: [20, 50, 20], won: [30, 70, 30, 70, 90] };
const OVERLAP_SECONDS = 7;

/** @type {AudioContext | undefined} */
let audio;
let sleeping = 0;
/** @type {{output: GainNode, ends: number} | null} */
let ambience = null;

// A browser keeps a page silent until it is touched, and would then play all that had piled up.
const isAllowed = () => navigator.userActivation?.hasBeenActive !== false && !document.hidden;

function awake() {
  if (!settings.sound || !isAllowed() || !window.AudioContext) return null;
  audio ??= new AudioContext();
  // After a call or the lock screen, iOS leaves it "interrupted" rather than "suspended".
  if (audio.state !== "running") audio.resume().catch(() => {});
  // Even a silent one keeps the processor busy.
  clearTimeout(sleeping);
  sleeping = setTimeout(() => audio?.suspend(), PHRASE_SECONDS * 1000);
  return audio;
}

/** @param {string} name */
function vibrate(name) {
  if (settings.vibration && name in VIBRATIONS && isAllowed()) navigator.vibrate?.(VIBRATIONS[name]);
}

/** @type {(name: string, delayMs?: number) => void} */
export function sound(name, delayMs = 0) {
  const context = awake();
  if (context) scoreSound(context.destination, context.currentTime + delayMs / 1000, name);
  vibrate(name);
}

/** @param {number} stillShut */
export function ringDoor(stillShut) {
  const context = awake();
  if (context) scoreDoor(context.destination, context.currentTime, stillShut);
  vibrate("door");
}

/**
 * Goes on with the ambience. It lasts one phrase beyond the last move, so a table left alone falls silent.
 * @param {import("../night.js").Night} night
 */
export function hum(night) {
  const context = settings.ambience && awake();
  if (!context || (ambience && ambience.ends - context.currentTime > OVERLAP_SECONDS)) return;
  const output = ambience?.output ?? new GainNode(context);
  output.connect(context.destination);
  scorePhrase(output, context.currentTime, night);
  ambience = { output, ends: context.currentTime + PHRASE_SECONDS };
}

export function hush() {
  ambience?.output.gain.setTargetAtTime(0, ambience.output.context.currentTime, 0.3);
  ambience = null;
}

onSettingChange(() => (settings.sound && settings.ambience) || hush());
document.addEventListener("visibilitychange", hush);
