/** The table as a screen, with all that joins it: a game being played, or one being stepped through. */

import { loadStyles } from "../core/files.js";
import { JOINING } from "../modules/index.js";
import { modulesIn } from "../table/cards.js";
import { playGame } from "../table/playing.js";
import { replayGame } from "../table/replaying.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function mount(root, visit) {
  await (visit.name === "replay" ? replayGame : playGame)(root, visit, extensionsOf);
}

/** @type {import("../table/extensions.js").Loading} */
async function extensionsOf(table, replaying, signal) {
  const { rules, seats, allows, counting } = table;
  const modules = modulesIn(rules).flatMap(({ name }) => (JOINING.includes(name) ? name : []));
  const features = new Set([
    allows.names_draws && "positions",
    (counting === "open" || counting === "settled") && "progress",
    allows.coach && "coach",
    allows.feature,
    "study",
  ]);
  /** @type {{join: import("../table/extensions.js").Joining, styles?: string[]}[]} */
  const joining = await Promise.all([
    ...modules.map((name) => import(`../modules/${name}/table.js`)),
    ...[...features].flatMap((name) => (name ? import(`../features/${name}/table.js`) : [])),
  ]);
  await loadStyles([
    ...modules.map((name) => `modules/${name}/table.css`),
    ...(seats.length > 1 ? ["table/two/two.css"] : []),
    ...joining.flatMap((each) => each.styles ?? []),
  ]);
  return Promise.all(joining.map(({ join }) => join(table, replaying, signal)));
}
