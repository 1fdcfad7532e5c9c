import { createGame } from "../api/games.js";
import { navigate } from "../core/router.js";

/**
 * Deals a game and goes to its table, or first to its invitation. A refusal is thrown.
 * @param {import("../api/games.js").NewGame} game
 * @param {{replace?: boolean}} [options]
 */
export async function startGame(game, options) {
  const { id, mode } = await createGame(game);
  await navigate(mode === "link" ? `/game/${id}/invite` : `/game/${id}`, options);
}
