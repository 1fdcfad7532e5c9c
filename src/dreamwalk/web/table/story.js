/** One true line about a finished game, picked from what happened. */

import { isDeck } from "./board.js";
import { kindOf } from "./cards.js";
import { isNightmare } from "./entries.js";
import { tell } from "./wording.js";

/** @import {GameEvent, Table} from "./types.js" */

const CLOSE_CALL = 3;
const LATE_DECK = 25;

/** @type {(table: Table, log: GameEvent[]) => string} */
export function storyOf(table, log) {
  const { ending, seats } = table;
  if (ending === "won") return storyOfWin(table, log);
  if (ending === "refill" || ending === "deal") return storyOfLoss(table, log);
  return tell(`end.why.${ending === "gave-up" && seats.length > 1 ? "given-up" : ending}`);
}

/** @type {(table: Table, log: GameEvent[]) => string} */
function storyOfWin(table, log) {
  const { deck, extra } = table.view;
  const nightmares = log.filter(isNightmare).length;
  if (!deck)
    return nightmares > 1 ? tell("end.story.last-card-after", { count: nightmares }) : tell("end.story.last-card");
  if (deck <= CLOSE_CALL) return tell("end.story.close", { count: deck });
  const all = table.facts.doors.length;
  const late = courseOf(table, log).find((moment) => moment.deck <= LATE_DECK);
  if (late && late.doors <= all / 2) return tell("end.story.comeback", { count: late.deck, missing: all - late.doors });
  const lost = log.filter(({ source }) => source === "doors").length;
  if (lost) return tell("end.story.won-back", { count: lost });
  return nightmares > 1
    ? tell("end.story.none-lost", { count: nightmares })
    : tell("end.story.calm", { turn: extra.turn });
}

/** @type {(table: Table, log: GameEvent[]) => string} */
function storyOfLoss(table, log) {
  const { facts, view } = table;
  const shut = facts.doors.filter(({ lit }) => !lit);
  if (shut.length === 1) {
    const isInLimbo = view.limbo.some((card) => kindOf(card) === "door");
    return tell(isInLimbo ? "end.story.in-limbo" : "end.story.one-short", { card: `${shut[0].color}-door` });
  }
  const most = Math.max(...courseOf(table, log).map(({ doors }) => doors));
  if (most > facts.doors.length - shut.length) return tell("end.story.slipped", { count: most });
  return tell("end.story.ran-out", { turn: view.extra.turn });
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
