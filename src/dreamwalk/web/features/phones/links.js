/** Invitations and turns as links: making them, sending them, and opening those that come. */

import { here, publicUrl } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { packText, unpackText } from "../../core/links.js";
import { navigate } from "../../core/router.js";
import { say } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { attempt } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { linkCard } from "../../ui/link-card.js";
import { askForText } from "../../ui/pasting.js";
import { openSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { loadPost } from "./carrying.js";

/** Several times the longest link that a letter makes. */
const MOST_CHARACTERS = 20_000;
const MOST_LINES = 200;
const LINK = /(join|turn)(?:#|%23)([\sA-Za-z0-9]*)/;

/** @param {string} invitation */
export async function invitationAddress(invitation) {
  return `/join#${await packText(invitation)}`;
}

/** @param {string} code A link's end. */
export async function unpack(code) {
  const text = code.length <= MOST_CHARACTERS && (await unpackText(code.replaceAll("%20", "")));
  if (!text) throw new ApiError(say("phones.cut-short"), "bad-invitation");
  return text;
}

/** @param {import("nostr-tools/pure").Event} event */
export async function linkTo(event) {
  const { envelopeOf } = await loadPost();
  return publicUrl(`/turn#${await packText(envelopeOf(event))}`);
}

/** @param {string} name The mailbox's. */
export async function latestLink(name) {
  const [{ seal }, mailbox] = await Promise.all([loadPost(), call("show_mailbox", { mailbox: name })]);
  const { letter, edition } = await call("write_letter", { mailbox: name });
  return { mailbox, edition, url: await linkTo(seal(mailbox, letter)) };
}

/**
 * Opens the share sheet with this phone's latest letter, or else shows its link.
 * @param {string} name The mailbox's.
 */
export async function sendLetter(name) {
  const { mailbox, edition, url } = await latestLink(name);
  const noteShared = () => attempt(() => call("note_carried", { mailbox: name, edition, how: "shared" }));
  const topic = mailbox.game ? "turn" : "answer";
  const showLink = () =>
    openSheet(say(`phones.${topic}.send`), () => [
      h("p", { class: "quiet" }, say(`phones.${topic}.link-about`)),
      linkCard({ url, reach: "public", onTaken: noteShared }),
    ]);
  // Not awaited, since the player may take their time in the share sheet.
  if (navigator.share) navigator.share({ url }).then(noteShared, showLink);
  else showLink();
}

/** @param {import("../../transport/types.js").Post["delivery"]} delivery Of a letter that needs no link just now. */
export function sendingLabel(delivery) {
  return say(delivery === "shared" ? "phones.send-again" : "phones.send-link");
}

/** @param {string} code */
export async function openLink(code) {
  const [{ eventIn, mailboxOf, unseal }, envelope] = await Promise.all([loadPost(), unpack(code)]);
  const event = eventIn(envelope);
  if (typeof event === "string") throw new ApiError(say(`app.${event}`), event);
  const mailbox = await call("show_mailbox", { mailbox: mailboxOf(event) });
  return { mailbox, letter: { mailbox: mailbox.name, sender: event.pubkey, letter: unseal(mailbox, event) } };
}

/** @param {{code?: string}} refusal Whether it turns a guest away, who waits until a link tells them so. */
export function needsReply({ code }) {
  return code === "seat-taken" || code === "withdrawn";
}

/**
 * Hands a link's letter to the application, and says what came of it unless the table will show that.
 * @param {string} code
 * @returns {Promise<string>} The address at which the game goes on.
 */
export async function takeLink(code) {
  const { mailbox, letter } = await openLink(code);
  const { fate, game, edition } = await call("take_letter", letter);
  if (fate !== "taken") toast(say(`phones.${fate === "known" && edition ? "own" : fate}`));
  return game ? `/game/${game}` : invitationAddress(mailbox.invitation);
}

/** On an iPhone a link opens in Safari, which does not share its games with the installed app. */
export function askForLink() {
  const sheet = askForText("phones.pasting", "https://…", async (text) => {
    const [, screen, rest] = LINK.exec(text) ?? [];
    if (!screen) throw new ApiError(say("phones.pasting.no-link"), "bad-invitation");
    const code = await codeAtStart(rest);
    const asOpened = `/${screen}#${code}`;
    const reply = (/** @type {ApiError} */ error) => (needsReply(error) ? asOpened : Promise.reject(error));
    const address = screen === "join" ? asOpened : await takeLink(code).catch(reply);
    sheet.close();
    if (address !== here().pathname + here().hash) await navigate(address);
  });
}

export function pasteButton() {
  return button(say("phones.pasting.paste"), askForLink, { icon: "copy", id: "paste-link" });
}

/** @param {string} text A mail program may have broken the link's line, and a chat's words may follow it. */
async function codeAtStart(text) {
  let code = "";
  for (const piece of text.slice(0, MOST_CHARACTERS).split(/\s+/, MOST_LINES)) {
    code += piece;
    if (await unpackText(code)) return code;
  }
  throw new ApiError(say("phones.cut-short"), "bad-invitation");
}
