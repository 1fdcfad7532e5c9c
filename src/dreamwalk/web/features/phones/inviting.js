/** The host's invitation on the site. Nothing is made, and no relay contacted, until they have chosen who carries it. */

import { publicUrl } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { cautionNotes } from "../../ui/keeping.js";
import { linkCard } from "../../ui/link-card.js";
import { notice } from "../../ui/page.js";
import { loadPost, onCarrierChange, RELAYS, reachOf, startCarrying, whoCarries } from "./carrying.js";
import { invitationAddress, pasteButton } from "./links.js";

/** @import {Mailbox, Table} from "../../transport/types.js" */

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export async function showInvitation(root, table, signal) {
  /** @param {boolean} by_relay It counts only the first time, and a rematch travels as the game before it did. */
  async function invite(by_relay) {
    const { newKeys, qrOf } = await loadPost();
    const mailbox = await call("invite_phone", { game: table.id, keys: newKeys(), by_relay });
    const url = publicUrl(await invitationAddress(mailbox.invitation));
    const link = { url, qr: qrOf(url) };
    await startCarrying();
    if (signal.aborted) return;
    root.classList.remove("invite-choice");
    root.classList.add("invite");
    const update = show(root, () => invitation(table, mailbox, link));
    onCarrierChange(() => update(), signal);
  }

  if (table.post || table.is_rematch || !RELAYS.length) return invite(false);
  root.classList.add("invite-choice");
  const choose = (/** @type {boolean} */ byRelay) => oneAtATime(() => invite(byRelay));
  show(root, () =>
    notice(
      { art: picture("scenes/partners"), title: say("phones.choice.title"), text: whoCarries() },
      button(say("phones.choice.relays"), choose(true), { kind: "gold", id: "by-relay" }),
      h("p", { class: "share-reach" }, say("phones.choice.links-about")),
      button(say("phones.choice.links"), choose(false), { id: "by-links" }),
      cautionNotes(),
    ),
  );
}

/** @type {(table: Table, mailbox: Mailbox, link: {url: string, qr: string}) => import("../../core/dom.js").Child} */
function invitation({ id, is_rematch }, { name, by_relay }, link) {
  const { isUsed, hears, refusal } = reachOf(name, by_relay);
  const title = say(is_rematch ? "shell.rematch.title" : "shell.invite.title");
  const text = say(is_rematch ? `phones.invite.${hears ? "rematch-by-relay" : "rematch"}` : "shell.invite.about");
  const answer = say(isUsed ? "phones.invite.no-relay" : "phones.invite.by-link");
  return notice(
    { art: picture("scenes/partners"), title, text },
    linkCard({ ...link, reach: "public" }),
    h(
      "p",
      { class: hears ? "page-waiting" : "share-reach", role: "status" },
      hears ? say("shell.invite.waiting") : answer,
    ),
    refusal && h("p", { class: "page-error", role: "alert" }, refusal),
    h(
      "div",
      { class: "button-row" },
      pasteButton(),
      h("a", { class: "button plain", href: `/game/${id}` }, say("shell.invite.table")),
    ),
  );
}
