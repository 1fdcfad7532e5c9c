/** The site's first script. The builder puts it inside the page, so it runs even when no other file arrives. */

import "../core/start-check.js";
import { applyRemedy, examineRelease, noteRemedy } from "../core/file-check.js";

noteRemedy();

/**
 * `start-check.js` asks this before it names a cause.
 * @param {string} seeming
 * @param {string} name The file that failed, in the release's folder.
 * @returns {Promise<import("../core/file-check.js").Finding | null>} Null if the page is mending itself.
 */
async function findCause(seeming, name) {
  const finding = await examineRelease(new RegExp(`^${name}$`), name);
  const isSound = finding.cause === "sound";
  if (isSound && seeming === "too-old") return { cause: seeming };
  if (await applyRemedy(finding)) return null;
  return isSound ? { cause: seeming } : finding;
}

Object.assign(window, { findCause });
