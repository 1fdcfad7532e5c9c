/** The steps that only two players have: the draft, the swap, and waiting for each other. */

import { navigate, remount } from "../../core/router.js";
import { pace } from "../../core/settings.js";
import { canSay } from "../../core/words.js";
import { literal, tell } from "../drawing.js";
import { partnersLatest } from "../together/company.js";
import { partnerName, partnerOf } from "../together/seats.js";
import { answer } from "./previews.js";

/** @import {Desk, Question} from "../types.js" */

const LAST_LOOK_MS = 1800;

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askDraft(desk) {
  const { pool } = desk.scene().board;
  let picked = -1;

  /** @param {number} at */
  function pick(at) {
    picked = at;
    desk.chose();
  }

  return {
    prompt: () => ({ text: tell("draft.ask"), note: tell("draft.note") }),
    actions() {
      const card = pool[picked];
      return [card ? answer(tell("draft.button", { card }), [`take ${card}`]) : answer(tell("draft.pick"), null)];
    },
    pool: { picked: () => picked, tap: (at) => pool[at] && pick(at === picked ? -1 : at) },
    propose: ([move]) => pick(pool.indexOf(move.split(" ")[1])),
  };
}

/**
 * A tap on an own card and one on a shared card, in either order, swap them.
 * @param {Desk} desk
 * @returns {Question}
 */
export function askSwap(desk) {
  const { board, table } = desk.scene();
  const { hand, ownSlots } = board;
  const picked = { own: -1, shared: -1 };
  const kindAt = (/** @type {number} */ at) => (at < ownSlots ? "own" : "shared");
  const lifted = () => [picked.own, picked.shared].filter((at) => at >= 0);

  function swap() {
    const move = `swap ${hand[picked.own]} ${hand[picked.shared]}`;
    const why = tell(lifted().length < 2 ? "swap.how" : "swap.same");
    return answer(tell("swap.button"), table.view.legal.includes(move) ? [move] : null, why);
  }

  return {
    lifted,
    prompt() {
      const [first, second] = lifted();
      if (first === undefined) return { text: tell("swap.ask"), note: tell("swap.how") };
      if (second !== undefined) return { text: swap().why ?? tell("swap.these") };
      return { text: tell(`swap.after-${kindAt(first)}`) };
    },
    actions() {
      const pass = { key: "pass", label: tell("swap.pass"), moves: ["pass"] };
      return lifted().length === 2 ? [pass, swap()] : [{ ...pass, kind: "gold" }];
    },
    offers: (at) => table.view.legal.filter((move) => move.split(" ")[at < ownSlots ? 1 : 2] === hand[at]),
    tapHand(at) {
      if (!hand[at]) return;
      picked[kindAt(at)] = picked[kindAt(at)] === at ? -1 : at;
      desk.chose();
      if (swap().moves) desk.act(swap());
    },
    propose([move]) {
      const [, own, shared] = move.split(" ");
      Object.assign(picked, { own: hand.indexOf(own), shared: hand.indexOf(shared, ownSlots) });
      desk.chose();
    },
  };
}

/**
 * @param {Desk} desk
 * @returns {Question}
 */
export function askToWait(desk) {
  const { id, view } = desk.scene().table;
  // The partner can come and go while the position stays.
  const partner = () => desk.scene().table.seats[partnerOf(desk.scene().table)];
  const name = () => partnerName(desk.scene().table);
  const doing = `waiting.${canSay(`table.waiting.${view.step}`) ? view.step : "other"}`;
  return {
    prompt() {
      if (partner().kind === "open") return { text: tell("waiting.for-guest") };
      if (!partner().present)
        return { text: tell("waiting.away", { name: literal(name()) }), note: tell("waiting.kept") };
      return { text: tell(doing, { name: literal(name()) }), note: partnersLatest(desk.scene(), 1) };
    },
    actions() {
      if (partner().kind !== "open") return [{ key: "wait", label: tell("waiting.button"), why: tell("waiting.why") }];
      return [
        { key: "invite", label: tell("waiting.invite"), kind: "gold", run: () => navigate(`/game/${id}/invite`) },
      ];
    },
  };
}

/**
 * On one device the player sees their turn out, and then the cover comes down by itself.
 * @param {Desk} desk
 * @returns {Question}
 */
export function askToHandOver(desk) {
  const { table } = desk.scene();
  const stillHere = () => !desk.signal.aborted && desk.table.version === table.version;
  setTimeout(() => stillHere() && remount(), LAST_LOOK_MS * pace());
  return {
    prompt: () => ({ text: tell("cover.next", { name: literal(partnerName(table)) }) }),
    actions: () => [{ key: "hand-over", label: tell("cover.hand-over"), kind: "gold", run: remount }],
  };
}
