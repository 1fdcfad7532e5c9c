/** The browser's local storage as JSON. Where it is blocked or full, values last until the page closes. */

const PREFIX = "dreamwalk.";
/** Lists with something of each game. An entry's first item begins with its game's id. */
const OF_GAMES = ["hands", "drafts", "undos"];

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {unknown} The value, or null if there is none or it is damaged.
 */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab changes the value.
 * @param {AbortSignal} [signal]
 */
export function onChangedElsewhere(name, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + name && listener(), { signal });
}

/** @param {string} name Null is a value too. */
export function isRemembered(name) {
  try {
    return unsaved.has(name) || localStorage.getItem(PREFIX + name) !== null;
  } catch {
    return false;
  }
}

/** @param {string} [id] Left out, every game is forgotten. */
export function forgetGames(id = "") {
  for (const name of OF_GAMES) {
    const entries = recall(name);
    if (Array.isArray(entries))
      remember(
        name,
        entries.filter((entry) => !String(entry?.[0]).startsWith(id)),
      );
  }
}

/** Whether what is remembered outlasts the page. */
export function canRemember() {
  remember("probe", true);
  return !unsaved.has("probe");
}
