/**
 * Keeps one whole release for playing offline. The site's builder puts RELEASE before this. A new release waits until
 * the last page of the old one is closed, or until the only page asks for it.
 */

/** @type {{name: string, page: string, files: Record<string, string>}} `files` has each path's hash. */
// @ts-expect-error
const release = RELEASE;
/** @type {any} */
const worker = self;
const scope = worker.registration.scope;
const cacheName = `dreamwalk ${scope} ${release.name}`;
const ANSWER_MS = 2000;
/** Whether the release before this one has lost its files, so that there is nothing to wait for. */
let isRescue = false;
/** @type {Promise<void> | null} */
let refilling = null;

/**
 * Files are kept by their hashes, so that a release fetches only what has changed.
 * @param {string} path
 */
function keyOf(path) {
  return `${scope}${encodeURIComponent(release.files[path])}`;
}

/** A file that is cut short or of another release fails its hash. The pages are told which, and find out why. */
async function fill() {
  const cache = await caches.open(cacheName);
  for (const [path, integrity] of Object.entries(release.files)) {
    if (await cache.match(keyOf(path), { ignoreVary: true })) continue;
    const fetching = () => fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    const response = (await caches.match(keyOf(path))) ?? (await fetching().catch(Response.error));
    if (!response.ok) {
      for (const page of await openPages()) page.postMessage({ unfit: path });
      throw new Error(`${path} did not arrive as it was built`);
    }
    await cache.put(keyOf(path), response);
  }
}

/** Any app on the same origin can delete our caches. */
async function isWhole() {
  const keys = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  return keys.length >= new Set(Object.values(release.files)).size;
}

/** It fails if the host has moved on to another release. Then no part is kept, so that the next need not wait. */
async function refill() {
  if (await isWhole()) return;
  await fill().catch(async () => {
    await caches.delete(cacheName);
    await worker.registration.update().catch(() => {});
  });
}

async function install() {
  await fill();
  isRescue = Boolean(worker.registration.active) && (await ourCaches()).length === 1;
  if (isRescue) await worker.skipWaiting();
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`dreamwalk ${scope} `));
}

/** Caches are listed oldest first; a later one belongs to a release that is still arriving. */
async function activate() {
  const ours = await ourCaches();
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(cacheName))).map((name) => caches.delete(name)));
  await worker.clients.claim();
  if (isRescue) for (const page of await openPages()) reloadIfBlank(page);
}

/** @param {any} page One that never got its scripts does not answer. */
function reloadIfBlank(page) {
  const { port1, port2 } = new MessageChannel();
  const fresh = Object.assign(new URL(page.url), { search: `release=${release.name}` });
  const timer = setTimeout(() => page.navigate(fresh.href).catch(() => {}), ANSWER_MS);
  port1.onmessage = () => clearTimeout(timer);
  page.postMessage({}, [port2]);
}

/**
 * With no files of its own, this release's page may be of no use, so the host's comes first.
 * @param {Request} request
 */
async function pageFor(request) {
  const published = (await isWhole().catch(() => false)) ? null : await fetch(request).catch(() => null);
  return published?.ok
    ? published
    : new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function kept(request, path) {
  const found = await caches.match(keyOf(path), { cacheName, ignoreVary: true }).catch(() => null);
  // A new response has the request's address. The stored one may have an earlier release's, and imports would follow it.
  return found
    ? new Response(found.body, { headers: { "Content-Type": found.headers.get("Content-Type") ?? "" } })
    : fetch(request);
}

async function openPages() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter((/** @type {{url: string}} */ { url }) => isPage(pathOf(url)));
}

/** @param {string} wish */
async function obey(wish) {
  if (wish === "take over" && (await openPages()).length === 1) await worker.skipWaiting();
  if (wish !== "refill") return;
  refilling ??= refill().finally(() => {
    refilling = null;
  });
  await refilling;
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith(scope) ? url.slice(scope.length).replace(/[?#].*/, "") : null;
}

/** @param {string | null} path */
function isPage(path) {
  return path === "" || path === "index.html";
}

/** @param {any} event */
function answer(event) {
  const path = pathOf(event.request.url);
  if (isPage(path)) event.respondWith(pageFor(event.request));
  else if (path && Object.hasOwn(release.files, path)) event.respondWith(kept(event.request, path));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", answer);
