/** Gives every screen an address, so that Back, reload and links work. */

import { here, hrefOf, rewriteAddress, targetOf } from "./address.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { loadStyles } from "./files.js";
import { remove } from "./view.js";

/**
 * @typedef {object} Visit
 * @property {string} name The route's name.
 * @property {Record<string, string>} params The path's `:named` parts.
 * @property {URLSearchParams} query
 * @property {string} hash Without its "#".
 * @property {AbortSignal} signal Aborted when the screen is left: this is its unmount.
 *
 * @typedef {object} Screen
 * @property {(root: HTMLElement, visit: Visit) => void | Promise<void>} mount
 * @property {string[]} [styles] The sheets that it needs beyond those of every screen.
 *
 * @typedef {{name: string, path: string, load: () => Promise<Screen>}} Route
 * @typedef {(root: HTMLElement, error: unknown, visit: Visit) => unknown} Rescue
 */

/** @type {Route[]} */
let routes = [];
/** @type {Rescue} */
let rescue;
let leaving = new AbortController();
let shownAddress = "";
/** The history's entry that the screen belongs to. A spare one was added only so that Back has somewhere to go. */
let entry = { depth: depth(), spare: Boolean(history.state?.spare) };
let returning = false;
const shown = new EventTarget();

/**
 * @param {Route[]} known Tried in order; the path "*" fits any address.
 * @param {Rescue} onFailure Shows why a screen could not be loaded or mounted.
 */
export function startRouter(known, onFailure) {
  routes = known;
  rescue = onFailure;
  ignoreStrayTaps(() => topSheet() ?? document.getElementById("screen")?.firstElementChild);
  document.addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  return arrive();
}

/**
 * @param {string} target
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the screen being left.
 */
export function navigate(target, { replace = false } = {}) {
  const state = { depth: depth() + (replace ? 0 : 1) };
  if (replace || entry.spare) history.replaceState(state, "", hrefOf(target));
  else history.pushState(state, "", hrefOf(target));
  return arrive();
}

/** Makes sure that Back comes to us, to close a sheet, even on the first screen of a visit. */
export function catchBack() {
  if (entry.depth > 0 || entry.spare) return;
  entry = { depth: 0, spare: true };
  history.pushState(entry, "");
}

/** Goes back within Dreamwalk, or to `fallback` if the visit began here. */
export function goBack(fallback = "/") {
  if (depth() > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** Mounts the current screen again, keeping the scroll and, by its id, the focus. */
export async function remount() {
  const [focused, scrolled] = [document.activeElement?.id, scrollY];
  await show();
  scrollTo(0, scrolled);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Notes a form's value in the address, or with "" removes it.
 * @param {string} name
 * @param {string} value
 */
export function keepInAddress(name, value) {
  const url = here();
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  rewriteAddress(url);
  shownAddress = address();
}

/**
 * @param {(name: string) => void} listener Called with the route's name as each screen begins to show.
 * @param {AbortSignal} [signal]
 */
export function onScreen(listener, signal) {
  shown.addEventListener("screen", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · Dreamwalk` : "Dreamwalk";
}

function topSheet() {
  return [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
}

function followHistory() {
  const sheet = topSheet();
  const leftSpare = entry.spare && history.state?.depth === 0;
  if (returning) returning = false;
  else if (leftSpare) {
    entry = { depth: 0, spare: false };
    if (sheet) sheet.close();
    else history.back();
  } else if (sheet && history.state?.depth < entry.depth) {
    sheet.close();
    returning = true;
    history.go(entry.depth - depth());
  } else if (address() !== shownAddress || !document.getElementById(here().hash.slice(1))) arrive();
}

async function arrive() {
  entry = { depth: depth(), spare: Boolean(history.state?.spare) };
  history.replaceState(entry, "");
  const root = await show();
  if (!root?.isConnected) return;
  const part = document.getElementById(here().hash.slice(1));
  if (part) part.scrollIntoView();
  else scrollTo(0, 0);
  if (root.contains(document.activeElement)) return;
  // A screen reader starts reading where the focus is.
  const start = part ?? root.querySelector("h1") ?? root;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

async function show() {
  leaving.abort();
  leaving = new AbortController();
  shownAddress = address();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const { signal } = leaving;
  const route = /** @type {Route} */ (routes.find(({ path }) => match(path)));
  const { searchParams: query, hash } = here();
  const visit = { name: route.name, params: match(route.path) ?? {}, query, hash: hash.slice(1), signal };
  const root = Object.assign(document.createElement("div"), { className: "screen" });
  root.dataset.screen = route.name;
  try {
    const screen = await route.load();
    await loadStyles(screen.styles ?? []);
    if (signal.aborted) return null;
    setTitle();
    enter(root);
    shown.dispatchEvent(new CustomEvent("screen", { detail: route.name }));
    await screen.mount(root, visit);
  } catch (error) {
    if (signal.aborted) return null;
    enter(root);
    rescue(root, error, visit);
  }
  return root;
}

/** @param {HTMLElement} root */
function enter(root) {
  const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
  if (main.firstElementChild) remove(main.firstElementChild);
  main.replaceChildren(root);
}

/**
 * @param {string} path
 * @returns {Record<string, string> | null}
 */
function match(path) {
  if (path === "*") return {};
  const found = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}/?$`).exec(here().pathname);
  return found && { ...found.groups };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  const target = targetOf(link);
  if (!target) return;
  event.preventDefault();
  if (target.hash && target.pathname + target.search === address()) jumpTo(target.hash);
  else navigate(target.href, { replace: target.href === here().href });
}

/**
 * Moves within a screen without adding to the history, so that Back still leaves it.
 * @param {string} hash
 */
function jumpTo(hash) {
  rewriteAddress(hash);
  const part = document.getElementById(hash.slice(1));
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

function address() {
  const { pathname, search } = here();
  return pathname + search;
}

/** How many of our own screens lie behind this one in the history. */
function depth() {
  return Number(history.state?.depth ?? 0);
}
