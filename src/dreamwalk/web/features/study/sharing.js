import { call } from "../../transport/index.js";
import { copyableRecord } from "../../ui/copying.js";
import { linkTo } from "../../ui/sharing.js";
import { openSheet } from "../../ui/sheet.js";
import { addressOfBoard } from "./link.js";
import { sayStudy } from "./wording.js";

/** @param {string} game */
export async function shareBoard(game) {
  const { record } = await call("share_board", { game });
  const link = await linkTo(await addressOfBoard(record));
  openSheet(sayStudy("share"), () => [link, copyableRecord(record, sayStudy("as-text"), sayStudy("copy"))]);
}
