/** Premonitions and Happy Dreams at the table. */

import { tell } from "../../table/wording.js";
import { hasArt } from "../../ui/art.js";
import { askForesee, askHappyDream, askSeek } from "./happy-dream.js";
import { premonitionEvent } from "./moments.js";
import { askForfeit, askKeys, askResolve } from "./questions.js";
import { premonitionRow } from "./row.js";
import { explainPremonition } from "./tile.js";

/**
 * One penalty is told in full, and several in brief.
 * @param {string[]} names
 */
function setsOff(names) {
  if (names.length === 1) return tell("warn.sets-off", { name: names[0] });
  const penalties = names.map((name) => tell(`premonitions.short.${name}`)).join(" · ");
  return tell("warn.sets-off-several", { penalties });
}

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  module: "premonitions",
  board({ zones }, { view }) {
    zones.premonitions = [...view.premonitions];
  },
  event: premonitionEvent,
  part: premonitionRow,

  questions: {
    resolve: askResolve,
    forfeit: askForfeit,
    keys: askKeys,
    "happy-dream": askHappyDream,
    foresee: askForesee,
    seek: askSeek,
  },
  move: ({ sets_off: names }) => ({ warnings: [names?.length && setsOff(names)] }),

  explain: (subject) => hasArt(`premonitions/${subject}`) && explainPremonition(subject),
  help: {
    rules: {
      resolve: "premonitions",
      forfeit: "premonitions",
      keys: "premonitions",
      "happy-dream": "happy-dream",
      foresee: "happy-dream",
      seek: "happy-dream",
    },
  },
});
