/** The table as a screen: a game being played, or one being stepped through. */

import { setTitle } from "../core/router.js";
import { onLanguageChange } from "../core/words.js";
import { tell } from "./drawing.js";
import { loadPictures } from "./parts/card.js";
import { playGame } from "./playing.js";
import { replayGame } from "./replaying.js";

export const followsLanguage = true;

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function mount(root, visit) {
  const replaying = visit.name === "replay";
  const entitle = () => setTitle(tell(replaying ? "replay.title" : "title"));
  entitle();
  onLanguageChange(entitle, visit.signal);
  await (replaying ? replayGame : playGame)(root, visit);
  loadPictures();
}
