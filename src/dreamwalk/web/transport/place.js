import { IS_SITE } from "../core/address.js";

/** Several sites may share one host, as on GitHub Pages, so each names its data by its folder. */
export const STORE_NAME = `dreamwalk ${IS_SITE ? new URL(".", location.href).pathname : "/"}`;

export const RELEASE_NAME = document.documentElement.dataset.site ?? "";

export const LAST_GAME_KEY = `last-game ${STORE_NAME}`;

/**
 * A line to this browser's other tabs. Where storage is blocked there may be none.
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
