/** A study board as a link. Its record rides after the link's one "#", so no server sees it or limits its length. */

import { here, IS_SITE } from "../../core/address.js";
import { packText, unpackText } from "../../core/links.js";

/** @param {string} record */
export async function addressOfBoard(record) {
  return `/study${IS_SITE ? "?" : "#"}board=${await packText(record)}`;
}

/** @returns {Promise<string | null | undefined>} Null if the link is damaged, and undefined if it has no board. */
export async function recordInAddress() {
  const { search, hash } = here();
  const carried = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const board = carried.get("board");
  // The first release's links spell the record out.
  return board === null ? carried.get("record") || undefined : unpackText(board);
}
