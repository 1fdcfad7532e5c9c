/** The player's games, running and finished, and the way in for a record. */

import { here } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { fan, icon } from "../../ui/art.js";
import { oneAtATime, refusalOf } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { chooseFile, fileChooser, readText } from "../../ui/files.js";
import { page } from "../../ui/page.js";
import { askForRecord } from "../../ui/pasting.js";
import { openSheet } from "../../ui/sheet.js";
import { enterGame } from "../../ui/starting.js";
import { onCarrierChange } from "../phones/carrying.js";
import { gameCard } from "./game-card.js";

/** @import {Child} from "../../core/dom.js" */
/** @typedef {{games: import("../../transport/types.js").Summary[], next: string | null}} List */
/** @typedef {{running?: List, over?: List}} Lists */

const PAGE = 30;
/** Enough for the application to refuse a file as too large, in any encoding. */
const MOST_READ_BYTES = 2_100_000;

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  const update = show(root, view, {});
  await relist(update);
  onCarrierChange(() => relist(update).catch(() => {}), signal); // A partner's turn may have come.
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", openDropped, { signal });
  document.addEventListener("paste", openPasted, { signal });
}

/** @param {(changes: Lists) => void} update */
async function relist(update) {
  // The address holds how many games are shown, so that Back, a reload and a deletion keep them.
  const query = here().searchParams;
  const [running, over] = await Promise.all([
    extended("running", Number(query.get("running"))),
    extended("over", Number(query.get("over"))),
  ]);
  update({ running, over });
}

/**
 * The list with its next page, and with more until it is as long as wanted.
 * @param {keyof Lists} status
 * @param {number} wanted
 * @param {List} list
 * @returns {Promise<List>}
 */
async function extended(status, wanted, list = { games: [], next: null }) {
  const { games, next } = await call("list_games", { status, before: list.next, limit: PAGE });
  const longer = { games: [...list.games, ...games], next };
  return next && longer.games.length < wanted ? extended(status, wanted, longer) : longer;
}

/** @type {import("../../core/view.js").View<Lists>} */
function view({ running, over }, update) {
  const title = say("shell.games.title");
  if (!running || !over) return page(title);
  const actions = h(
    "div",
    { class: "games-actions" },
    h(
      "div",
      { class: "button-row" },
      button(say("shell.games.import"), chooseFile, { icon: "import", id: "import" }),
      h("a", { class: "button gold", href: "/new" }, icon("plus"), say("shell.new.title")),
    ),
    button(say("shell.games.paste"), () => askForRecord(openRecord), { kind: "plain", id: "paste" }),
    fileChooser(openFile),
  );
  if (!running.games.length && !over.games.length) return page(title, nothingYet(actions));
  return page(title, actions, section("running", running, update), section("over", over, update));
}

/** @type {(status: keyof Lists, list: List, update: (changes: Lists) => void) => Child} */
function section(status, list, update) {
  if (!list.games.length) return null;
  const showOlder = oneAtATime(async () => {
    const longer = await extended(status, 0, list);
    update({ [status]: longer });
    const first = document.querySelector(`#game-${longer.games[list.games.length]?.id} a`);
    if (!(first instanceof HTMLElement)) return;
    first.focus();
    keepInAddress(status, String(longer.games.length));
  });
  const cards = list.games.map((game) => gameCard(game, () => relist(update)));
  return h(
    "section",
    { class: "games-section" },
    h("h2", null, say(`shell.games.${status}`)),
    h("ul", { class: "games-list" }, cards),
    list.next && button(say("shell.games.older"), showOlder, { kind: "plain" }),
  );
}

/** @param {Child} actions */
function nothingYet(actions) {
  return h(
    "div",
    { class: "page-notice" },
    h(
      "div",
      { class: "page-notice-words" },
      h("div", { class: "page-notice-art" }, fan("back", "back", "back")),
      h("h2", null, say("shell.games.none")),
      h("p", { class: "quiet" }, say("shell.games.none-about")),
    ),
    actions,
  );
}

/** @type {(text: string) => Promise<void>} */
const openRecord = (text) => enterGame(call("import_record", { file: new Blob([text]) }));

/** @param {File} file */
async function openFile(file) {
  const cause = await refusalOf(readText(file.slice(0, MOST_READ_BYTES)).then(openRecord));
  if (!cause) return;
  // The cause names a line of the file, so it must stay up for as long as the player needs it.
  openSheet(say("shell.games.not-imported"), () => [
    h("p", { class: "games-file" }, file.name),
    h("p", { class: "page-error" }, cause),
  ]);
}

/** @param {DragEvent} event */
function openDropped(event) {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) openFile(file);
}

/** @param {ClipboardEvent} event */
function openPasted(event) {
  const text = event.clipboardData?.getData("text");
  if (!text || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  askForRecord(openRecord, text);
}
