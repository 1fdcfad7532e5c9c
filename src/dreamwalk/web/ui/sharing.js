/** Taking a game elsewhere: as a file, or as a link to the same deal. */

import { publicUrl } from "../core/address.js";
import { h } from "../core/dom.js";
import { say, sentences } from "../core/words.js";
import { call } from "../transport/index.js";
import { player } from "../transport/player.js";
import { attempt } from "./attempt.js";
import { hidesHands } from "./expansions.js";
import { linkCard } from "./link-card.js";
import { exportFile } from "./saving.js";
import { confirmSheet, openSheet } from "./sheet.js";
import { toast } from "./toast.js";

/** @typedef {Pick<import("../transport/types.js").Summary, "id" | "rules" | "result" | "aided" | "allows">} Game A table, or a line of the list. */

/** @param {Game} game */
export async function exportGame(game) {
  const record = await recordOf(game, say("shell.export.yes"));
  if (record) exportFile(record.filename, record.text);
}

/**
 * Resolves when the sheet with the link is closed.
 * @param {Game} game
 */
export async function shareDeal(game) {
  const record = await recordOf(game, say("shell.deal.yes"));
  if (!record) return;
  if (record.seed === null) return toast(say("shell.deal.none"), { trouble: true });
  // A space would be a "+", which some programs encode.
  const deal = new URLSearchParams({ rules: record.rules.replaceAll(" ", "-"), seed: String(record.seed) });
  if (record.challenge) deal.set("result", record.challenge);
  const link = await linkTo(`/deal?${deal}`);
  const sheet = openSheet(say("shell.deal.share"), () => [
    h(
      "p",
      { class: "quiet" },
      sentences(say("shell.deal.about", { seed: record.seed }), record.challenge && say("progress.score.carried")),
    ),
    link,
  ]);
  await new Promise((resolve) => sheet.addEventListener("close", resolve));
}

/** @param {string} target A screen of this app. */
export async function linkTo(target) {
  const { server } = await player();
  return linkCard({ url: publicUrl(target, server?.url), reach: server?.reach ?? "public" });
}

/**
 * The seed tells the cards to come, so fetching it in mid-game is an aid; ask first.
 * @param {Game} game
 * @param {string} yes
 */
async function recordOf(game, yes) {
  // While hands are hidden the server refuses, and says why.
  const spoils = game.result === null && game.aided.length === 0 && !hidesHands(game.rules) && !game.allows.names_draws;
  const question = { title: say("shell.export.running"), text: say("shell.export.marks-aided"), yes };
  if (spoils && !(await confirmSheet(question))) return;
  return attempt(() => call("export_record", { game: game.id }));
}
