import { h } from "../core/dom.js";
import { changeSetting } from "../core/settings.js";
import { language } from "../core/words.js";

/** Each language under its own name, so that whoever cannot read the current one still finds theirs. */
export const LANGUAGE_NAMES = /** @type {const} */ ([
  { value: "pl", label: "Polski", lang: "pl" },
  { value: "en", label: "English", lang: "en" },
]);

/** The "PL · EN" in a header: one button that switches to the other language. */
export function languageSwitch() {
  const other = LANGUAGE_NAMES[language() === "pl" ? 1 : 0];
  const [pl, en] = LANGUAGE_NAMES.map(({ value }) =>
    h(value === other.value ? "span" : "b", null, value.toUpperCase()),
  );
  return h(
    "button",
    { id: "language", class: "language-switch", type: "button", onclick: () => changeSetting("language", other.value) },
    h("span", { "aria-hidden": true }, pl, " · ", en),
    h("span", { class: "sr-only", lang: other.lang }, other.label),
  );
}
