/**
 * The site's second script, post.js, which only a game between two phones loads. It is bundled apart with its libraries,
 * so nothing in this folder may import the rest of the page.
 */

import { renderSVG } from "uqr";

export { Carrier } from "./carrier.js";
export { deposit } from "./line.js";
export { envelopeOf, eventIn, mailboxOf, newKeys, seal, unseal } from "./sealing.js";

/** @param {string} url */
export function qrOf(url) {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2, blackColor: "#15132E" }))}`;
}
