/** The guest's side of an invitation on the site. It holds no deal, so the guest waits here for the host's first letter. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { show } from "../../core/view.js";
import { say, sentences } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { onDataChange } from "../../transport/worker.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { notice } from "../../ui/page.js";
import { loadPost, onCarrierChange, RELAYS, reachOf, startCarrying, whoCarries } from "./carrying.js";
import { leave } from "./leaving.js";
import { askForLink, invitationAddress, pasteButton, sendingLabel, sendLetter, unpack } from "./links.js";

/** @import {Mailbox} from "../../transport/types.js" */

/**
 * @param {string} code
 * @returns What the form needs. `carriers` is null where no relay is on offer.
 */
export async function readInvitation(code) {
  const text = await unpack(code);
  const { rules, host, by_relay, known, rival } = await call("read_phone_invitation", { text });
  /** @type {(name: string, byRelay: boolean) => Promise<Mailbox>} */
  async function accept(name, byRelay) {
    const { newKeys } = await loadPost();
    return call("accept_phone_invitation", { text, name, keys: newKeys(), by_relay: byRelay });
  }
  return { rules, host, known, rival, accept, carriers: by_relay && RELAYS.length ? whoCarries : null };
}

/**
 * @param {HTMLElement} root
 * @param {Mailbox} mailbox
 * @param {AbortSignal} signal
 */
export async function awaitDeal(root, mailbox, signal) {
  const sitDown = (/** @type {string} */ game) => navigate(`/game/${game}`, { replace: true });
  if (mailbox.game) return sitDown(mailbox.game);
  await startCarrying();
  if (signal.aborted) return;
  root.classList.remove("invite-choice");
  const update = show(root, view, { mailbox, isGone: false });
  async function look() {
    try {
      const now = await call("show_mailbox", { mailbox: mailbox.name }, { signal });
      return now.game ? sitDown(now.game) : update({ mailbox: now });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "no-mailbox") update({ isGone: true });
    }
  }
  onCarrierChange(() => update(), signal);
  onDataChange(look, signal);
  await look();
}

/** @type {import("../../core/view.js").View<{mailbox: Mailbox, isGone: boolean}>} */
function view({ mailbox: { name, host, by_relay, delivery }, isGone }) {
  const { isUsed, hears, isTaking, refusal } = reachOf(name, by_relay);
  if (isGone)
    return notice(
      { art: picture("scenes/limbo"), title: say("phones.closed"), text: say("app.invitation-closed") },
      h("a", { class: "button gold", href: "/" }, say("shell.trouble.home")),
    );
  const isOwed = delivery === "unsent" && !isTaking;
  const state = delivery === "unsent" && isTaking ? "sending" : delivery;
  const text = sentences(isUsed && !hears && say("phones.no-relay"), say(`phones.answer.${state}`));
  const title = isOwed ? say("phones.answer.title-owed") : waitingFor(host);
  const send = oneAtATime(() => sendLetter(name));
  async function forget() {
    await call("leave_phone_invitation", { mailbox: name });
    await navigate("/", { replace: true });
  }
  const goAway = oneAtATime(() => leave({ game: null, mailbox: name }, forget));
  return notice(
    { art: picture("scenes/partners"), title },
    h("p", { class: "quiet invite-status", role: "status" }, text),
    refusal && h("p", { class: "page-error", role: "alert" }, refusal),
    button(isOwed ? say("phones.answer.send") : sendingLabel(delivery), send, {
      kind: isOwed ? "gold" : undefined,
      id: "send",
    }),
    pasteButton(),
    button(say("phones.answer.leave"), goAway, { kind: "plain" }),
  );
}

/** @param {string} name The host's. */
function waitingFor(name) {
  return say(name ? "phones.answer.title-name" : "phones.answer.title", { name });
}

/** The invitations that the player has accepted, and whose deal has not come. */
export async function findAccepted() {
  const waiting = (await call("list_mailboxes")).filter(({ game }) => !game);
  return Promise.all(
    waiting.map(async ({ host, invitation }) => ({ host, href: await invitationAddress(invitation) })),
  );
}

/** @param {Awaited<ReturnType<typeof findAccepted>>} accepted */
export function invitedRow(accepted) {
  return h(
    "div",
    { class: "together-invited" },
    button(say("phones.pasting.invited"), askForLink, { kind: "plain", icon: "copy", id: "paste-link" }),
    accepted.map(({ host, href }) => h("a", { class: "button plain", href }, waitingFor(host))),
  );
}
