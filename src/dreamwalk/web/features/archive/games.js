/** The player's games, running and finished, and the way in for a record. */

import { fill, h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { fan } from "../../ui/fan.js";
import { fileChooser } from "../../ui/files.js";
import { showPage } from "../../ui/page.js";
import { gameCard } from "./game-card.js";
import { askForText, openFile } from "./games-import.js";

const PAGE = 30;

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal }) {
  const body = showPage(root, say("shell.games.title"));
  const sections = (await Promise.all([section("running", query), section("over", query)])).filter(Boolean);
  if (signal.aborted) return;
  const chooser = fileChooser(openFile);
  const actions = h(
    "div",
    { class: "games-actions" },
    h(
      "div",
      { class: "button-row" },
      button(say("shell.games.import"), () => chooser.click(), { icon: "import", id: "import" }),
      h("a", { class: "button gold", href: "/new" }, icon("plus"), say("shell.new.title")),
    ),
    button(say("shell.games.paste"), () => askForText(), { kind: "plain", id: "paste" }),
    chooser,
  );
  fill(body, sections.length ? [actions, sections] : nothingYet(actions));
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", openDropped, { signal });
  document.addEventListener("paste", openPasted, { signal });
}

/**
 * The address holds how many games are shown, so that Back, a reload and a deletion keep them.
 * @param {"running" | "over"} status
 * @param {URLSearchParams} query
 */
async function section(status, query) {
  const list = h("ul", { class: "games-list" });
  /** @type {string | null} */
  let before = null;

  async function extend() {
    const { games, next } = await call("list_games", { status, before, limit: PAGE });
    const cards = games.map(gameCard);
    list.append(...cards);
    before = next;
    older.hidden = next === null;
    return cards;
  }

  const showOlder = oneAtATime(async () => {
    const [first] = await extend();
    if (!list.isConnected) return;
    first?.querySelector("a")?.focus();
    keepInAddress(status, String(list.childElementCount));
  });
  const older = button(say("shell.games.older"), showOlder, { kind: "plain" });
  do await extend();
  while (before && list.childElementCount < Number(query.get(status)));
  if (list.childElementCount === 0) return null;
  return h("section", { class: "games-section" }, h("h2", null, say(`shell.games.${status}`)), list, older);
}

/** @param {HTMLElement} actions */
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
  askForText(text);
}
