/** The one way to keep a part of the page up to date: a plain state, and a view that is a function of it. */

import { render } from "./dom.js";
import { onSettingChange } from "./settings.js";
import { onLanguageChange } from "./words.js";

/**
 * @template State
 * @typedef {(changes?: Partial<State>) => void} Update Changes the state, and renders before it returns.
 */

/**
 * @template State
 * @typedef {(state: State, update: Update<State>) => import("./dom.js").Child} View
 */

/** @type {Map<Element, () => void>} */
const updates = new Map();

/**
 * Renders a view in an element of the page, now and after each change of its state, the language or a setting.
 * It takes the place of any view that was there.
 * @template {object} State
 * @param {Element} root
 * @param {View<State>} view
 * @param {State} [state] It is changed in place, so an action that has waited reads what is true now.
 * @returns {Update<State>}
 */
export function show(root, view, state = /** @type {State} */ ({})) {
  /** @type {Update<State>} */
  function update(changes) {
    Object.assign(state, changes);
    if (updates.get(root) === update) render(view(state, update), root);
  }
  // A screen may have been left while it waited for an answer.
  if (root.isConnected) updates.set(root, update);
  update();
  return update;
}

/** @param {Element} root Its view is rendered again. */
export function refresh(root) {
  updates.get(root)?.();
}

/** @param {Element} root It leaves the page, and its view is rendered no more. */
export function remove(root) {
  updates.delete(root);
  root.remove();
  render(null, root);
}

/** For a change that any view may show. */
export function refreshAll() {
  for (const update of updates.values()) update();
}

onLanguageChange(refreshAll);
onSettingChange(refreshAll);
