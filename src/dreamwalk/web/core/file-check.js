/**
 * Finds out why one of the site's files failed, and what would mend it. The page's first script has this too, so it
 * imports nothing and takes its words from `index.html`.
 */

/**
 * @typedef {{folder: string, name: string, files: Record<string, string>}} Published `release.json`, and where it lies.
 *
 * @typedef {object} Finding
 * @property {string} cause One of the causes in `index.html`.
 * @property {string} [file]
 * @property {Published} [remedy] What to load in this page's place.
 */

const PAGE = document.documentElement;
/** @type {Record<string, RegExp>} */
const TYPES = { js: /(java|ecma)script/, css: /text\/css/ };
const IN_RELEASE = /^releases\/\w+\//;
const FRESH = /** @type {const} */ ({ cache: "reload" });

/**
 * @param {RegExp} suspects Fits their paths in the release's folder.
 * @param {string} likeliest The one to look at if the host does not list its files.
 * @returns {Promise<Finding>} The cause is "sound" if nothing is wrong with them, or no longer.
 */
export async function examineRelease(suspects, likeliest) {
  if (location.protocol === "file:") return { cause: "as-file" };
  const published = await findPublished();
  const inside = `releases/${PAGE.dataset.site}/`;
  const listed = Object.keys(published?.files ?? {}).map((path) => path.replace(IN_RELEASE, ""));
  const names = listed.filter((name) => suspects.test(name));
  const other =
    published && (published.folder !== ownFolder() ? "address" : published.name !== PAGE.dataset.site && "stale");
  let wasSpoiled = false;
  for (const name of names.length ? names : [likeliest]) {
    const path = inside + name;
    if (!(await faultOf(path, published?.files[path]))) continue;
    const cause = await faultOf(path, published?.files[path], FRESH);
    if (cause && other) return { cause: other, remedy: published };
    if (cause) return { cause, file: name };
    wasSpoiled = true; // Only in the browser's cache, which has the true one now.
  }
  return { cause: wasSpoiled ? "not-loaded" : "sound", remedy: published };
}

/**
 * For a file of whatever release is published.
 * @param {string} path
 * @returns {Promise<Finding | null>} Only what the host does, and not a bad line or a deploy under way.
 */
export async function examineHost(path) {
  const hash = (await readPublished(ownFolder()))?.files[path];
  const cause = hash && (await faultOf(path, hash, FRESH));
  return cause && cause !== "not-loaded" ? { cause, file: path.replace(IN_RELEASE, "") } : null;
}

/**
 * Loads the page anew, under an address that no cache knows. It does so once for each release, so never in a loop.
 * @param {Finding} finding
 * @returns {Promise<boolean>} Whether the page is leaving.
 */
export async function applyRemedy({ remedy }) {
  if (!remedy || remedy.name === PAGE.dataset.cameFor || "holdsGames" in PAGE.dataset) return false;
  await fetch(remedy.folder, FRESH).catch(() => {});
  // Some hosts give the page for any path, such as a server's "deal?seed=7".
  const below = location.href.slice(remedy.folder.length);
  const screen = location.hash || (/^[\w/-]+(\?|$)/.test(below) ? `#/${below}` : "");
  location.replace(`${remedy.folder}?release=${remedy.name}${screen}`);
  return true;
}

/** Notes that a remedy brought the page here, and takes that out of the address. */
export function noteRemedy() {
  const release = new URLSearchParams(location.search).get("release");
  if (!release) return;
  PAGE.dataset.cameFor = release;
  history.replaceState(history.state, "", location.href.replace(location.search, ""));
}

/**
 * @param {Finding} finding
 * @param {string} lang
 */
export function wordsOf({ cause, file = "" }, lang) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(cause));
  return String(content.querySelector(`[lang=${lang}]`)?.textContent).replace("{file}", file);
}

function ownFolder() {
  return new URL(".", location.href).href;
}

/** The site may lie below this address, if its last slash is missing, or above it. */
async function findPublished() {
  const { origin, pathname } = location;
  const parts = pathname.split("/").filter(Boolean);
  for (let depth = parts.length - (/\.html$/.test(pathname) ? 1 : 0); depth >= 0; depth--) {
    const published = await readPublished(`${[origin, ...parts.slice(0, depth)].join("/")}/`);
    if (published) return published;
  }
}

/**
 * @param {string} folder
 * @returns {Promise<Published | undefined>}
 */
async function readPublished(folder) {
  try {
    const { name, files } = await (await fetch(`${folder}release.json?at=${Date.now()}`, FRESH)).json();
    return files[`releases/${name}/main.js`] && { folder, name, files };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {string | undefined} integrity
 * @param {RequestInit} [options]
 * @returns {Promise<string | null>} The cause, if the file does not come as it was built.
 */
async function faultOf(path, integrity, options) {
  try {
    const response = await fetch(path, options);
    const opening = await (await response.blob()).slice(0, 500).text();
    // Some hosts answer with our own page for what they do not have.
    if (response.status === 404 || /<html[^>]* data-site=/.test(opening)) return "missing";
    if (!response.ok && response.status !== 511) return "refused";
    if (/^\s*<(!doctype html|html|head|body|meta|script)/i.test(opening)) return "portal";
    const type = TYPES[path.replace(/.*\./, "")];
    if (type && !type.test(response.headers.get("Content-Type") ?? "")) return "wrong-type";
  } catch {
    const { type } = await fetch(path, { ...options, redirect: "manual" }).catch(Response.error);
    return type === "opaqueredirect" ? "portal" : "not-loaded";
  }
  const arrives = (/** @type {RequestInit} */ checks) =>
    fetch(path, { ...options, ...checks })
      .then((response) => response.blob())
      .then(Boolean, () => false);
  if (!integrity || (await arrives({ integrity }))) return null;
  // A wrong hash and a dropped line look alike.
  return (await arrives({})) ? "altered" : "not-loaded";
}
