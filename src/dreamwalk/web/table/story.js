/** One true line about a finished game, picked from what happened. */

import { isDeck } from "./board.js";
import { kindOf } from "./cards.js";
import { isNightmare } from "./entries.js";
import { tell, tellIfAny } from "./wording.js";

/** @import {GameEvent, Table} from "./types.js" */

const CLOSE_CALL = 3;
const LATE_DECK = 25;

/**
 * One of the end's messages, said to both where two have played.
 * @type {(table: Table, key: string, values?: Record<string, unknown>) => string}
 */
export function tellEnd({ seats }, key, values) {
  return (seats.length > 1 && tellIfAny(`end.two.${key}`, values)) || tell(`end.${key}`, values);
}

/** @type {(table: Table, log: GameEvent[]) => string} */
export function storyOf(table, log) {
  const { ending } = table;
  if (ending === "won") return storyOfWin(table, log);
  if (ending === "refill" || ending === "deal") return storyOfLoss(table, log);
  return tellEnd(table, `why.${ending}`);
}

/** @type {(table: Table, log: GameEvent[]) => string} */
function storyOfWin(table, log) {
  const { deck, extra } = table.view;
  const nightmares = log.filter(isNightmare).length;
  if (!deck)
    return nightmares > 1
      ? tellEnd(table, "story.last-card-after", { count: nightmares })
      : tellEnd(table, "story.last-card");
  if (deck <= CLOSE_CALL) return tellEnd(table, "story.close", { count: deck });
  const all = table.facts.doors.length;
  const late = courseOf(table, log).find((moment) => moment.deck <= LATE_DECK);
  if (late && late.doors <= all / 2)
    return tellEnd(table, "story.comeback", { count: late.deck, missing: all - late.doors });
  const lost = log.filter(({ source }) => source === "doors").length;
  if (lost) return tellEnd(table, "story.won-back", { count: lost });
  return nightmares > 1
    ? tellEnd(table, "story.none-lost", { count: nightmares })
    : tellEnd(table, "story.calm", { turn: extra.turn });
}

/** @type {(table: Table, log: GameEvent[]) => string} */
function storyOfLoss(table, log) {
  const { facts, view } = table;
  const shut = facts.doors.filter(({ lit }) => !lit);
  const thrownAway = view.discard.find((card) => shut.some(({ color }) => card === `${color}-door`));
  if (thrownAway) return tellEnd(table, "story.thrown-away", { card: thrownAway });
  if (shut.length === 1) {
    const isInLimbo = view.limbo.some((card) => kindOf(card) === "door");
    return tellEnd(table, isInLimbo ? "story.in-limbo" : "story.one-short", { card: `${shut[0].color}-door` });
  }
  const most = Math.max(...courseOf(table, log).map(({ doors }) => doors));
  if (most > facts.doors.length - shut.length) return tellEnd(table, "story.slipped", { count: most });
  const count = log.filter(isNightmare).length;
  return tellEnd(table, count ? "story.worn-down" : "story.ran-out", { count, turn: view.extra.turn });
}

/**
 * The cards in the deck and the Doors gained as each turn began, and at the end. It is worked out from the end, since
 * a game need not have begun with a deal.
 * @param {Table} table
 * @param {GameEvent[]} log
 */
function courseOf({ view, facts }, log) {
  let [deck, doors] = [view.deck, facts.doors.filter(({ lit }) => lit).length];
  const course = [{ deck, doors }];
  for (const { kind, source, target } of log.toReversed()) {
    if (kind === "turn") course.push({ deck, doors });
    deck += Number(isDeck(source)) - Number(isDeck(target));
    doors += Number(source === "doors") - Number(target === "doors");
  }
  return course.reverse();
}
