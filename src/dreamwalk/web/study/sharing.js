import { h } from "../core/dom.js";
import { sayStudy } from "../features/study/wording.js";
import { call } from "../transport/index.js";
import { copyButton } from "../ui/copying.js";
import { linkTo } from "../ui/sharing.js";
import { openSheet } from "../ui/sheet.js";
import { addressOfBoard } from "./link.js";

/** @param {string} game */
export async function shareBoard(game) {
  const { record } = await call("share_board", { game });
  /** @type {HTMLTextAreaElement} */
  const text = h("textarea", { id: "record", class: "field record-text", rows: 4, readonly: true }, record);
  const { copy, outcome } = copyButton(sayStudy("copy"), text);
  openSheet(sayStudy("share"), [
    await linkTo(await addressOfBoard(record)),
    h("label", { for: "record", class: "quiet" }, sayStudy("as-text")),
    text,
    copy,
    outcome,
  ]);
}
