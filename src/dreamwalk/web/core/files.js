/** The page's own files. The server keeps them under /static/, and the site in a folder for each release. */

/** @param {string} path With or without "/static/". */
export function fileUrl(path) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  return new URL(path.replace(/^\/static\//, ""), main.src).href;
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function fetchJson(path) {
  const response = await fetch(fileUrl(path)).catch(() => null);
  const content = response?.ok && (await response.json().catch(() => null));
  if (!content) throw new Error(`${path} did not load`);
  return content;
}
