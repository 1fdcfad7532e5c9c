/** Markup as values, which Preact brings to the page. */

import { Component, cloneElement, createElement, Fragment, render, toChildArray } from "../vendor/preact/index.js";
import { hrefOf } from "./address.js";

export { Component, cloneElement, Fragment, render, toChildArray };

/** @typedef {import("../vendor/preact/index.js").VNode<any>} Markup */
/** @typedef {Markup | string | number | boolean | null | undefined | Child[]} Child */

/**
 * Attributes by their HTML names, with Preact's `key` and `ref`. `class` may be a list whose falsy items are dropped,
 * `style` is an object, `onclick` and its kin take listeners, and a boolean `data-*` is present or absent. A link names
 * a screen by its path.
 * @typedef {{[listener: `on${string}`]: ((event: any) => unknown) | undefined} & Record<string, unknown>} Attributes
 */

/**
 * Describes an element or a component. Strings become text, never markup.
 * @param {string | import("../vendor/preact/index.js").ComponentType<any>} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 * @returns {Markup}
 */
export function h(tag, attributes = null, ...children) {
  if (typeof tag !== "string") return createElement(tag, attributes, ...children);
  /** @type {Record<string, unknown>} */
  const props = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (Array.isArray(value)) props[name] = value.filter(Boolean).join(" ");
    else if (typeof value === "boolean" && name.startsWith("data-")) props[name] = value ? "" : undefined;
    else if (name === "href" && tag === "a" && /^[/#]/.test(String(value))) props[name] = hrefOf(String(value));
    else props[name] = value;
  }
  return createElement(tag, props, ...children);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}
