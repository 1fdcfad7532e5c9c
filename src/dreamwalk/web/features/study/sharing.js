/** A board as a link, and back. */

import { here, IS_SITE } from "../../core/address.js";
import { packText, unpackText } from "../../core/links.js";
import { call } from "../../transport/index.js";
import { copyableRecord } from "../../ui/copying.js";
import { linkTo } from "../../ui/sharing.js";
import { openSheet } from "../../ui/sheet.js";
import { sayStudy } from "./wording.js";

/** @param {string} game */
export async function shareBoard(game) {
  const { record } = await call("share_board", { game });
  const link = await linkTo(await addressOfBoard(record));
  openSheet(sayStudy("share"), () => [link, copyableRecord(record, sayStudy("as-text"), sayStudy("copy"))]);
}

/** @param {string} record */
async function addressOfBoard(record) {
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
