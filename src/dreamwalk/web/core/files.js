/** The page's own files. The server keeps them under /static/, and the site in a folder for each release. */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path */
export function fileUrl(path) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  return new URL(path, main.src).href;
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

/**
 * Adds style sheets to the page, each once, and resolves when they apply.
 * @param {string[]} paths
 */
export function loadStyles(paths) {
  for (const path of paths) if (!sheets.has(path)) sheets.set(path, linkSheet(path));
  return Promise.all(paths.map((path) => sheets.get(path)));
}

/** @param {string} path */
function linkSheet(path) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`${path} did not load`));
    const link = { rel: "stylesheet", href: fileUrl(path), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
