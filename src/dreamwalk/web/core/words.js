/** The page's twin of `dreamwalk.words`, whose docstring describes the catalogs. */

import { fetchJson } from "./files.js";

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const changes = new EventTarget();

/** @type {Map<string, Record<string, string>>} */
const catalogs = new Map();
/** @type {Record<string, string>} */
let messages = {};
let plurals = new Intl.PluralRules("en");
let shown = "en";
let wanted = "en";

/** The language of the words in use. */
export function language() {
  return shown;
}

/**
 * Fetches a catalog, unless it is here already, and switches to it.
 * @param {string} lang
 */
export async function useLanguage(lang) {
  wanted = lang;
  const catalog = catalogs.get(lang) ?? (await fetchJson(`words/${lang}.json`));
  catalogs.set(lang, catalog);
  if (wanted !== lang || messages === catalog) return;
  messages = catalog;
  shown = lang;
  plurals = new Intl.PluralRules(lang);
  document.documentElement.lang = lang;
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener Called once the new language's words are in use.
 * @param {AbortSignal} [signal]
 */
export function onLanguageChange(listener, signal) {
  changes.addEventListener("change", () => listener(), { signal });
}

/** @param {string} key */
export function canSay(key) {
  return key in messages || `${key}.one` in messages;
}

/**
 * The message under `key` with its placeholders filled. A missing key or value is reported as an error, which fails
 * a browser test, and shows as its name, so that a player can go on.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function say(key, values = {}) {
  const form = plurals.select(Number(values.count));
  const message = messages[key] ?? messages[`${key}.${form}`] ?? messages[`${key}.other`] ?? missing(key);
  return message.replace(PLACEHOLDER, (_, name, grammar) =>
    [values[name] ?? missing(`${key} {${name}}`)]
      .flat()
      .map((item) => spell(item, grammar))
      .join(", "),
  );
}

/**
 * @param {any} item A value, or `{card, count}` for copies of a card.
 * @param {string | undefined} grammar
 * @returns {string}
 */
function spell(item, grammar) {
  if (item?.card) return item.count > 1 ? say("log.copies", item) : spell(item.card, grammar);
  return grammar ? term(String(item), grammar) : String(item);
}

/**
 * One form of a term, as `{name:form}` gives it: `term("red-sun", "Nom")` is "Red Sun".
 * @param {string} name
 * @param {string} [form]
 */
export function term(name, form = "nom") {
  const text = messages[`terms.${name}.${form.toLowerCase()}`] ?? name;
  return form === form.toLowerCase() ? text : capital(text);
}

/**
 * Joins the sentences that apply.
 * @param {...(string | false | 0 | null | undefined)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** @param {number} share */
export function percentOf(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} what */
function missing(what) {
  console.error(`No words for ${what}`);
  return what;
}
