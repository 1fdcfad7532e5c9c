/** What the table says above the hand. */

import { h } from "../../core/dom.js";
import { firstAnswer } from "../extensions.js";
import { undoSpeech } from "../two/consent.js";
import { recapSpeech } from "../two/recap.js";
import { withDoer } from "../two/seats.js";
import { stressed } from "../wording.js";
import { actionButton } from "./actions.js";

/** @import {Scene} from "../types.js" */

/**
 * What the lifted card would do, or what is happening.
 * @param {Scene} scene
 */
export function prompt(scene) {
  const { text, note } = scene.question?.prompt ?? { text: captionOf(scene) };
  return h(
    "div",
    { class: "prompt" },
    h("p", { class: "prompt-text" }, stressed(text)),
    note && h("p", { class: "prompt-note" }, stressed(note)),
  );
}

/** @param {Scene} scene */
export function captionOf({ frame, table, replaying }) {
  return frame?.told ? withDoer(frame.told, table, replaying) : "";
}

/**
 * What a partner, the coach or a lesson's guide says.
 * @param {Scene} scene
 */
export function speechOf(scene) {
  return undoSpeech(scene) ?? firstAnswer((extension) => extension.speech?.(scene)) ?? recapSpeech(scene);
}

/** @param {Scene} scene */
export function speech(scene) {
  const said = speechOf(scene);
  if (!said) return null;
  const { art, text, note, actions = [] } = said;
  return h(
    "div",
    { class: "speech" },
    art && h("span", { class: "speech-art", "aria-hidden": true }, art),
    h("div", { class: "speech-words" }, h("p", null, stressed(text)), note && h("p", null, stressed(note))),
    actions.map((action) => actionButton(scene, action)),
  );
}
