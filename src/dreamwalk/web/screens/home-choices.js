/** What the home screen offers, and what a tap does, even before Python has started. */

import { IS_SITE } from "../core/address.js";
import { today } from "../core/days.js";
import { call } from "../transport/index.js";
import { keptLead, onLeadChange } from "../transport/lead.js";
import { dealGame, goWhenReady } from "../ui/starting.js";

/** @import {Lead} from "../transport/lead.js" */

/**
 * Tells which game Continue opens: at once on the site, and again when the application or another tab knows better.
 * @param {(lead: Lead | null | undefined) => void} onLead Null offers Play. Undefined means that it is not known yet.
 * @param {AbortSignal} signal
 * @returns {{known: Promise<unknown>, play: (rules: string) => Promise<void>}} `known` rejects with a refusal.
 */
export function followLead(onLead, signal) {
  /** @type {Lead | null | undefined} */
  let lead;
  /** @param {Lead | null | undefined} found */
  function tell(found) {
    lead = found;
    if (!signal.aborted) onLead(found);
  }
  if (IS_SITE) {
    tell(keptLead());
    onLeadChange(tell, signal);
  }
  const known = call("show_lead").then(tell);
  const play = (/** @type {string} */ rules) =>
    goWhenReady(async (wished) => {
      await known;
      // What was kept may be wrong, and then Continue takes the button's place.
      return lead || wished.aborted ? null : dealGame({ rules }, wished);
    });
  return { known, play };
}

/** A newcomer is one tap from the first lesson. For anyone else the tile leads to the list. */
export function learn() {
  return goWhenReady(async (signal) => {
    const [first] = (await call("list_lessons", {}, { signal })).lessons;
    const { games } = await call("list_games", { limit: 1 }, { signal });
    if (first.finished || games.length) return "/lessons";
    return `/game/${(await call("start_lesson", { lesson: first.name }, { signal })).id}`;
  });
}

/** Where the player stands. */
export async function standing() {
  const day = today();
  const [{ streak, days }, { dreams, next }, { waiting }] = await Promise.all([
    call("show_calendar", { today: day }),
    call("show_journey"),
    call("show_practice"),
  ]);
  return {
    streak,
    isDailyDone: Boolean(days[day]?.ending),
    lights: dreams.filter(({ wins }) => wins).length,
    next,
    due: waiting,
  };
}
