/** Deleting takes a game's keys away, so its last letter is sealed first. It goes to the relays, or else out as a link. */

import { h } from "../../core/dom.js";
import { say, sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { switchRow } from "../../ui/controls.js";
import { keepPageFor } from "../../ui/keeping.js";
import { linkCard } from "../../ui/link-card.js";
import { confirmSheet, openSheet } from "../../ui/sheet.js";
import { loadPost, RELAYS } from "./carrying.js";
import { keepFarewells, postFarewell, resumeFarewells } from "./farewells.js";
import { linkTo } from "./links.js";

/** @typedef {{game: string | null, mailbox?: string}} Scope With neither, everything. */

/**
 * Asks whether to delete, and whether to tell those who wait: a game that has moved to another phone must go on.
 * @param {Parameters<typeof confirmSheet>[0]} question
 * @param {Scope | false} scope False where nothing travels, so that the question comes at once.
 * @returns {Promise<((remove: () => Promise<unknown>) => Promise<unknown>) | null>} What to delete through, after a yes.
 */
export async function confirmDeleting(question, scope) {
  // Data that cannot be read can still be deleted.
  const waiting = scope ? await call("list_farewells", scope).catch(() => []) : [];
  let tells = waiting.length > 0 && !waiting.some((farewell) => farewell.was_exported);
  const words = { label: say("phones.leaving.tell"), about: say("phones.leaving.tell-about") };
  const choice = () => switchRow({ id: "tell", ...words, checked: tells, onchange: (on) => (tells = on) });
  if (!(await confirmSheet({ ...question, more: waiting.length ? choice : undefined }))) return null;
  return (remove) => (scope && tells ? leave(scope, remove) : remove());
}

/**
 * @param {Scope} scope
 * @param {() => Promise<unknown>} remove
 */
export function leave(scope, remove) {
  return keepPageFor(async () => {
    const { seal } = await loadPost();
    const farewells = (await call("list_farewells", scope)).map(({ mailbox, letter, name }) => ({
      event: seal(mailbox, letter, Math.floor(Date.now() / 1000)), // It replaces even a post of this second.
      isByRelay: mailbox.by_relay && RELAYS.length > 0,
      who: say(`phones.leaving.${mailbox.partner ? (name ? "untold-name" : "untold") : "untold-guest"}`, { name }),
    }));
    // Before, in case the page is closed meanwhile, and after, in case another tab has dropped one as not yet due.
    const keep = () => keepFarewells(farewells.flatMap(({ event, isByRelay }) => (isByRelay ? event : [])));
    keep();
    await remove()
      .finally(keep)
      .catch((error) => {
        resumeFarewells(); // Some of the games may be gone all the same.
        throw error;
      });
    const untold = await Promise.all(
      farewells.map(async ({ event, isByRelay, who }) => {
        if (isByRelay && (await postFarewell(event))) return null;
        const text = sentences(who, say(`phones.leaving.${isByRelay ? "retried" : "by-link"}`));
        return { text, url: await linkTo(event) };
      }),
    );
    if (untold.some(Boolean))
      openSheet(say("phones.leaving.title"), () =>
        untold.map((one) => one && [h("p", { class: "quiet" }, one.text), linkCard({ url: one.url, reach: "public" })]),
      );
  });
}
