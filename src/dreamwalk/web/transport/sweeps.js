/** An import or a deletion reaches beyond its own screen: to this browser's other tabs, and to its local storage. */

import { forgetGames, remember } from "../core/storage.js";
import { forgetLastGame } from "./last-game.js";
import { openChannel, STORE_NAME } from "./place.js";

const SWEEPING = ["import_data", "erase_data", "delete_game"];
const channel = openChannel(`${STORE_NAME} sweeps`);

/**
 * Even one that fails may have changed something, so the others are told either way.
 * @template Answer
 * @param {string} command
 * @param {Record<string, any>} args
 * @param {Promise<Answer>} answer
 */
export function followSweep(command, { game }, answer) {
  if (!SWEEPING.includes(command)) return answer;
  return answer.finally(() => {
    if (command !== "import_data") forgetGames(game);
    if (command === "erase_data") remember("signature", null); // The name on the player's challenges.
    forgetLastGame(game);
    channel?.postMessage(game ?? null);
  });
}

/** @param {(game: string | null) => void} listener Gets the deleted game's id, or null if any game may have changed. */
export function onSweepElsewhere(listener) {
  channel?.addEventListener("message", ({ data }) => listener(data));
}
