/** A screen's address is a path such as "/game/7?at=3#part". The site has one file for all, so there it follows "#". */

import { mended } from "./links.js";

/** Whether the page came from the static site, where Python runs in the browser, and not from a server. */
export const IS_SITE = "site" in document.documentElement.dataset;

/** The address of the screen, as a server would have it. */
export function here() {
  const { origin, pathname, search, hash } = location;
  return new URL(origin + mended(IS_SITE ? hash.replace(/^#?(\/|%2F)*/i, "/") : pathname + search + hash));
}

/**
 * What to put in a link or the address bar.
 * @param {string | URL} target It may be relative to the screen's address.
 */
export function hrefOf(target) {
  const { pathname, search, hash } = new URL(target, here());
  return `${IS_SITE ? "#" : ""}${pathname}${search}${hash}`;
}

/**
 * A link to hand on. It leaves out what came with this visit's own, such as a messenger's tracking code.
 * @param {string} target
 * @param {string} [server] The address by which others reach the server.
 */
export function publicUrl(target, server = location.href) {
  return new URL(IS_SITE ? `./${hrefOf(target)}` : hrefOf(target), server).href;
}

/**
 * The screen's address that a link to this page leads to, or null for any other link.
 * @param {HTMLAnchorElement} link
 */
export function targetOf(link) {
  if (link.origin !== location.origin) return null;
  if (!IS_SITE) return new URL(link.href);
  return link.pathname === location.pathname ? new URL(link.hash.slice(1), here()) : null;
}

/**
 * Changes the address and leaves the screen as it is.
 * @param {string | URL} target
 */
export function rewriteAddress(target) {
  history.replaceState(history.state, "", hrefOf(target));
}
