/** Taking a game elsewhere: as a file, or as a link to the same deal. */

import { publicUrl } from "../core/address.js";
import { h } from "../core/dom.js";
import { recall, remember } from "../core/storage.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { player } from "../transport/player.js";
import { attempt } from "./attempt.js";
import { hidesHands, nameRules } from "./expansions.js";
import { linkCard } from "./link-card.js";
import { outcomeLine, resultPicture } from "./results.js";
import { exportFile } from "./saving.js";
import { confirmSheet, openSheet } from "./sheet.js";
import { LONGEST_NAME } from "./starting.js";
import { toast } from "./toast.js";

/** @typedef {Pick<import("../transport/types.js").Summary, "id" | "rules" | "result" | "aided" | "allows">} Game A table, or a line of the list. */

/** @typedef {import("../transport/types.js").RecordFile} Record */
/** @typedef {{name: string, url: string, text: string, picture: {source: string, file: File} | null}} Challenge */

/** @param {Game} game */
export async function exportGame(game) {
  const record = await recordOf(game, say("shell.export.yes"));
  if (record) exportFile(record.filename, record.text);
}

/**
 * Resolves when the link has been handed on, or its sheet is closed.
 * @param {Game} game
 * @param {{isAnswer?: boolean}} [options] An answer to a challenge goes straight to the phone's own share sheet, where there is one.
 */
export async function shareDeal(game, { isAnswer = false } = {}) {
  const record = await recordOf(game, say("shell.deal.yes"));
  if (!record) return;
  if (record.seed === null) return toast(say("shell.deal.none"), { trouble: true });
  const { server } = await player();
  const sign = (/** @type {string} */ name) => challengeOf(game.id, record, name, isAnswer, server?.url);
  const state = await sign(String(recall("signature") ?? ""));
  const about = isAnswer ? "about-answer" : record.outcome ? "about-result" : "about";
  if (isAnswer && "share" in navigator && (await sendChallenge(state))) return;

  /** @type {import("../core/view.js").View<Challenge>} */
  function content({ name, url, picture, text }, update) {
    /** @param {{target: HTMLInputElement}} event */
    async function oninput({ target }) {
      remember("signature", target.value);
      update({ name: target.value });
      const signed = await sign(target.value);
      if (signed.name === state.name) update(signed);
    }
    const label = say("shell.deal.name");
    const field = { id: "signature", class: "field", maxlength: LONGEST_NAME, placeholder: label, "aria-label": label };
    return [
      picture && h("img", { class: "result-picture", src: picture.source, alt: text }),
      h("p", { class: "quiet" }, say(`shell.deal.${about}`)),
      h("input", { ...field, value: name, oninput }),
      linkCard({ url, reach: server?.reach ?? "public", send: () => sendChallenge(state) }),
    ];
  }
  const title = say(isAnswer ? "shell.deal.reply" : "shell.deal.share");
  await new Promise((resolve) => openSheet(title, content, { state, onclose: () => resolve(null) }));
}

/**
 * @param {string} id The game's, whose first letters let its player know the link for their own.
 * @param {Record} record
 * @param {string} name
 * @param {boolean} isAnswer
 * @param {string} [server]
 * @returns {Promise<Challenge>}
 */
async function challengeOf(id, { rules, seed, challenge, outcome }, name, isAnswer, server) {
  // A space would be a "+", which some programs encode. The seed comes last, since a name may end in a full stop.
  const parts = {
    rules: rules.replaceAll(" ", "-"),
    result: challenge,
    from: name.trim(),
    answer: isAnswer && "1",
    by: challenge && id.slice(0, 6),
    seed: String(seed),
  };
  const query = Object.entries(parts).flatMap(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : []));
  const url = publicUrl(`/deal?${query.join("&")}`, server);
  if (!outcome) return { name, url, text: say("shell.deal.dare"), picture: null };
  const line = say(isAnswer ? "shell.deal.my-answer" : "shell.deal.dare");
  const canvas = await resultPicture({ ...outcome, name: name.trim() }, `${line}  ·  ${nameRules(rules)}`);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const picture = { source: canvas.toDataURL(), file: new File([blob], "dreamwalk.png", { type: "image/png" }) };
  return { name, url, text: `Dreamwalk: ${outcomeLine(outcome)}. ${line}`, picture };
}

/**
 * @param {Challenge} challenge
 * @returns {Promise<boolean>} Whether the share sheet opened.
 */
function sendChallenge({ url, text, picture }) {
  // Some apps drop the address that comes with a file, so it goes in the text.
  const withPicture = picture && { text: `${text} ${url}`, files: [picture.file] };
  return navigator.share(withPicture && navigator.canShare?.(withPicture) ? withPicture : { text, url }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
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
