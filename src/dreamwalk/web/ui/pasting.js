/** A sheet that takes a record or a link as text. */

import { h } from "../core/dom.js";
import { refresh } from "../core/view.js";
import { say } from "../core/words.js";
import { oneAtATime, refusalOf } from "./attempt.js";
import { button } from "./controls.js";
import { openSheet } from "./sheet.js";

/**
 * @param {(text: string) => Promise<unknown>} open Its refusal is shown under the text, which stays.
 * @param {string} [pasted]
 */
export function askForRecord(open, pasted) {
  askForText("shell.games", "dreamwalk 1\nrules: …", open, pasted);
}

/**
 * @param {string} topic Its words are `paste`, `paste-about`, `paste-first` and `open` under this key.
 * @param {string} placeholder
 * @param {Parameters<typeof askForRecord>[0]} open
 */
export function askForText(topic, placeholder, open, pasted = "") {
  const state = { text: pasted, cause: "" };
  const openText = oneAtATime(async () => {
    state.cause = state.text.trim() ? await refusalOf(open(state.text)) : say(`${topic}.paste-first`);
    refresh(sheet);
  });
  const sheet = openSheet(
    say(`${topic}.paste`),
    ({ text, cause }, update) => [
      h("label", { for: "record", class: "quiet" }, say(`${topic}.paste-about`)),
      h("textarea", {
        id: "record",
        class: "field record-text",
        rows: 5,
        spellcheck: false,
        autocapitalize: "off",
        placeholder,
        "aria-describedby": "record-error",
        "aria-invalid": Boolean(cause),
        value: text,
        oninput: (event) => update({ text: event.target.value }),
      }),
      h("p", { id: "record-error", class: "page-error", role: "alert", hidden: !cause }, cause),
      button(say(`${topic}.open`), openText, { kind: "gold", id: "open" }),
    ],
    { state },
  );
  sheet.querySelector("textarea")?.focus();
  return sheet;
}
