/** A game between two phones: where the last turn is, and sending or pasting one as a link. */

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { say, sentences } from "../../core/words.js";
import { hasPartner, partnerName } from "../../table/two/seats.js";
import { literal, tell } from "../../table/wording.js";
import { attempt } from "../../ui/attempt.js";
import { loadPost, onCarrierChange, reachOf, startCarrying } from "./carrying.js";
import { askForLink, invitationAddress, sendingLabel, sendLetter } from "./links.js";

/** @import {Post} from "../../transport/types.js" */
/** @import {Ending} from "../../table/questions/ending.js" */
/** @import {Action, Controller, Question, Table} from "../../table/types.js" */

/** @type {import("../../table/extensions.js").Joining} */
export function join(first, replaying, signal) {
  if (replaying || !first.post) return {};
  /** @type {Controller | undefined} */
  let seated;
  onCarrierChange(() => seated?.scene.frame || seated?.amend({}), signal);
  // A share sheet must open soon after its tap, so the script is fetched ahead even for links alone.
  attempt(() => loadPost().then(startCarrying));
  return {
    settled({ controller }) {
      seated = controller;
    },
    ask(usual, { table }) {
      const isWaiting = !table.result && !table.view.legal.length && hasPartner(table);
      return table.post && isWaiting ? askToWait(table, table.post) : usual;
    },
    ending: (usual, { table }) => (table.post ? ending(usual, table, table.post) : usual),
    menu({ table }) {
      const { post } = table;
      const send = post && hasPartner(table) && (() => attempt(() => sendLetter(post.mailbox)));
      return [
        send ? { icon: "link", label: say("phones.turn.send-last"), action: send } : false,
        { icon: "copy", label: say("phones.pasting.paste"), action: askForLink },
      ];
    },
  };
}

/** @type {(post: Post, isOwed: boolean) => Action} */
function sending({ mailbox, delivery }, isOwed) {
  const label = isOwed ? say("phones.turn.send") : sendingLabel(delivery);
  return { key: "send", label, kind: isOwed ? "gold" : undefined, run: () => sendLetter(mailbox) };
}

/** @type {(table: Table, post: Post) => Question} */
function askToWait(table, post) {
  const { delivery } = post;
  const { isUsed, hears, isTaking, refusal } = reachOf(post.mailbox, post.by_relay);
  const name = literal(partnerName(table));
  const paste = { key: "paste", label: say("phones.pasting.paste"), run: askForLink };
  if (delivery === "unsent") {
    const note = say(`phones.turn.${isTaking ? "sending" : isUsed ? "no-relay" : "by-link"}`);
    return {
      title: say("phones.turn.unsent-title"),
      prompt: { text: say("phones.turn.unsent"), note: refusal || note },
      actions: [sending(post, !isTaking)],
    };
  }
  const coming = hears
    ? say("phones.turn.comes")
    : sentences(isUsed && say("phones.no-relay"), say("phones.turn.open-link"));
  return {
    prompt: {
      text: say(`phones.turn.${delivery === "delivered" ? "delivered" : "theirs"}`, { name }),
      note: refusal || coming,
    },
    actions: delivery === "none" ? [paste] : [sending(post, false), paste],
  };
}

/** @type {(usual: Ending, table: Table, post: Post) => Ending} */
function ending(usual, table, post) {
  const { delivery, offer } = post;
  const name = partnerName(table);
  if (offer) {
    const run = async () => navigate(await invitationAddress(offer.invitation));
    const joinIn = /** @type {Action} */ ({ key: "again", label: tell("rematch.offered-button"), kind: "gold", run });
    const why = sentences(usual.why, tell(offer.same_deal ? "rematch.offered-same" : "rematch.offered", { name }));
    return { ...usual, why, actions: [usual.actions[0], joinIn] };
  }
  if (delivery === "none" || !hasPartner(table)) return usual;
  const isOwed = delivery === "unsent" && !reachOf(post.mailbox, post.by_relay).isTaking;
  const actions = isOwed ? [usual.actions[0], sending(post, true)] : usual.actions;
  const told = h("p", { class: "ending-aided", role: "status" }, say(`phones.end.${delivery}`, { name }));
  return { ...usual, content: [...usual.content, told], actions };
}
