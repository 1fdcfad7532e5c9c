/** One player on several devices: making the link, and arriving by it. */

import { here } from "../core/address.js";
import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { becomePlayer } from "../transport/player.js";
import { attempt } from "./attempt.js";
import { linkCard } from "./link-card.js";
import { askSheet, openSheet } from "./sheet.js";
import { toast } from "./toast.js";

export async function offerDeviceLink() {
  const link = await call("link_device");
  openSheet(say("shell.device.title"), () => [h("p", { class: "quiet" }, say("shell.device.how")), linkCard(link)]);
}

/** Becomes the player whose one-time code is in the address, if one is, and tells whether that happened. */
export async function redeemCode() {
  const code = new URLSearchParams(here().hash.slice(1)).get("code");
  if (!code) return false;
  history.replaceState(history.state, "", location.pathname + location.search);
  return Boolean(await attempt(() => useCode(code)));
}

/** @param {string} code */
async function useCode(code) {
  const link = await call("read_code", { code });
  if (link.kind === "own") return toast(say("shell.device.own"));
  // The owner's link comes from this machine's own terminal. Anyone can send a device's.
  const bring = link.kind === "device" ? await askFirst(link) : true;
  return bring === null ? null : becomePlayer(code, bring);
}

/**
 * @param {{name: string, has_games: boolean}} link
 * @returns {Promise<boolean | null>} Whether to bring this browser's games. Null is a no, and leaves the link unspent.
 */
async function askFirst({ name, has_games }) {
  const lines = [
    say("shell.device.ask"),
    name && say("shell.device.ask-named", { name }),
    has_games && say("shell.device.has-games"),
  ];
  /** @type {import("./sheet.js").Answer[]} */
  const yeses = has_games
    ? [
        { value: "leave", label: say("shell.device.leave") },
        { value: "bring", label: say("shell.device.bring"), kind: "gold" },
      ]
    : [{ value: "bring", label: say("shell.device.yes"), kind: "gold" }];
  const answer = await askSheet(
    say("shell.device.ask-title"),
    () => lines.map((line) => line && h("p", { class: "quiet" }, line)),
    [{ value: "", label: say("shell.cancel"), focused: true }, ...yeses],
  );
  return answer ? answer === "bring" : null;
}
