/** Gives every screen an address, so that Back, reload and links work. */

import { h } from "./dom.js";
import { onLanguageChange } from "./words.js";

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
 * @property {boolean} [followsLanguage] It rewords itself; any other screen is mounted afresh.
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
let followsLanguage = false;

/**
 * @param {Route[]} known Tried in order; the path "*" fits any address.
 * @param {Rescue} onFailure Shows why a screen could not be loaded or mounted.
 */
export function startRouter(known, onFailure) {
  routes = known;
  rescue = onFailure;
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    const withinScreen = address() === shownAddress && document.getElementById(location.hash.slice(1));
    if (!withinScreen) arrive();
  });
  onLanguageChange(() => followsLanguage || remount());
  return arrive();
}

/**
 * @param {string} target
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the screen being left.
 */
export function navigate(target, { replace = false } = {}) {
  if (replace) history.replaceState({ depth: depth() }, "", target);
  else history.pushState({ depth: depth() + 1 }, "", target);
  return arrive();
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
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · Dreamwalk` : "Dreamwalk";
}

async function arrive() {
  const root = await show();
  if (!root?.isConnected) return;
  const part = document.getElementById(location.hash.slice(1));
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
  const query = new URLSearchParams(location.search);
  const visit = { name: route.name, params: match(route.path) ?? {}, query, hash: location.hash.slice(1), signal };
  const root = h("div", { class: "screen", "data-screen": route.name });
  const enter = () => document.getElementById("screen")?.replaceChildren(root);
  try {
    const screen = await route.load();
    if (signal.aborted) return null;
    followsLanguage = screen.followsLanguage ?? false;
    setTitle();
    enter();
    await screen.mount(root, visit);
  } catch (error) {
    if (signal.aborted) return null;
    followsLanguage = false;
    enter();
    rescue(root, error, visit);
  }
  return root;
}

/**
 * @param {string} path
 * @returns {Record<string, string> | null}
 */
function match(path) {
  if (path === "*") return {};
  const found = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}/?$`).exec(location.pathname);
  return found && { ...found.groups };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin) return;
  event.preventDefault();
  if (link.hash && link.pathname + link.search === address()) jumpTo(link.hash);
  else navigate(link.href, { replace: link.href === location.href });
}

/**
 * Moves within a screen without adding to the history, so that Back still leaves it.
 * @param {string} hash
 */
function jumpTo(hash) {
  history.replaceState(history.state, "", hash);
  const part = document.getElementById(hash.slice(1));
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

function address() {
  return location.pathname + location.search;
}

/** How many of our own screens lie behind this one in the history. */
function depth() {
  return Number(history.state?.depth ?? 0);
}
