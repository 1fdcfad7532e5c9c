/** The site's worker: it runs the application for every tab. Its name is that of the store. */

import { CutDownload } from "./downloads.js";
import { addCoach, startPython } from "./python.js";
import { BadData, keepNothing, readStored } from "./reaching.js";
import { Session } from "./session.js";
import { emptyStore, Overtaken, Store } from "./store.js";
import { refuseWasmGc } from "./wasm-gc.js";

/** @import {Life, Order, Reply, Request, Start, Status} from "../transport/messages.js" */

/** What the first move does not need is fetched after it, or after this long, or when a call waits for it. */
const IDLE_MS = 2000;
const WAITING_MS = 100;
const OPENING_TRIES = 3;

/** @type {Map<string, Request>} Those not answered yet, and the watches. */
const open = new Map();
/** @type {Session | null} */
let session = null;
/** @type {any} */
let pyodide;
/** Whether the last try to store something failed. */
let hasFailed = false;
let settle = () => {};
const settled = new Promise((resolve) => {
  settle = () => resolve(null);
});

/** @type {(message: Reply | Status | Life) => void} */
const post = (message) => postMessage(message);

const read = () => readStored(self.name, () => post({ status: "unreachable" }));

/** @param {Start | Order | {ping: true}} message */
function hear(message) {
  if ("start" in message) start(message).catch(fail);
  else if ("ping" in message) post({ alive: true });
  else if ("keepNothing" in message) {
    if (!session) keepNothing();
  } else if ("cancel" in message) {
    if (open.delete(message.cancel)) session?.cancel(message.cancel);
  } else if (!open.has(message.id)) {
    open.set(message.id, message);
    if (session) begin(message);
  }
}

/** @param {Request} request */
function begin(request) {
  session?.begin(request);
  if (request.command) setTimeout(() => open.has(request.id) && settle(), WAITING_MS);
}

/** @param {Reply} reply */
async function deliverFromSession(reply) {
  const request = open.get(reply.id);
  // Games that were out of reach, or too many to migrate, are still stored as they were.
  const mustEmpty = request && isErasing(request) && reply.kind === "answer" && !(session?.store instanceof Store);
  deliver(mustEmpty ? { ...reply, isStoreLeft: !(await tryToEmpty()) } : reply);
}

/** @param {Reply} reply */
function deliver(reply) {
  if (open.get(reply.id)?.command === "gesture") settle();
  if (reply.stored) hasFailed = false;
  if (reply.kind !== "push") open.delete(reply.id);
  post(reply);
}

/** @param {Request} request */
const isErasing = ({ command }) => command === "erase_data";

/** The site has one player, so "Delete everything" can do without the application where there is no room for it. */
function tryToEmpty() {
  return emptyStore(self.name).then(
    () => true,
    () => false,
  );
}

async function fetchCoach() {
  await settled;
  return addCoach(pyodide, async () => {
    do await new Promise((resolve) => setTimeout(resolve, 0));
    while (session?.storing);
  });
}

/** @param {import("./reaching.js").Stored} stored */
async function openSession(stored, tries = 1) {
  const opened = new Session(pyodide, stored, { fetchCoach, onReply: deliverFromSession, onUnstored: reopen });
  try {
    await opened.store?.flush();
  } catch (error) {
    if (error instanceof Overtaken || (!isFull(error) && tries < OPENING_TRIES)) {
      opened.close();
      return openSession(await read(), tries + 1);
    }
    opened.store = null; // Not even a new or migrated database can be stored, so play goes on in memory.
  }
  session = opened;
  post({ status: "ready", keeps: opened.store instanceof Store });
  for (const request of open.values()) begin(request);
}

/**
 * Goes back to what is stored. If another tab overtook us, or the connection dropped once, the calls are made again.
 * @param {any} error
 */
async function reopen(error) {
  session = null;
  const isOvertaken = error instanceof Overtaken;
  const isRefused = !isOvertaken && (hasFailed || isFull(error));
  hasFailed = !isOvertaken && !isRefused;
  const calls = isRefused ? [...open.values()].filter(({ command }) => command) : [];
  const isEmptied = calls.some(isErasing) && (await tryToEmpty());
  for (const call of calls) {
    if (isEmptied && isErasing(call)) deliver({ id: call.id, kind: "answer", content: "null", stored: true });
    else deliver({ id: call.id, kind: "unstored", content: error?.name });
  }
  read().then(openSession).catch(fail);
}

/** @param {any} error */
function isFull(error) {
  return error?.name === "QuotaExceededError";
}

/** @param {unknown} error */
function fail(error) {
  const cause = error instanceof CutDownload ? "download" : error instanceof BadData ? error.message : "python";
  post({ status: "failed", cause, detail: String(error) });
}

/** The tab that runs this worker waits for the lock, and so learns at once if it dies. */
async function holdLock() {
  const lock = `${self.name} worker ${Math.random()}`;
  try {
    await navigator.locks.request(lock, () => new Promise(() => post({ alive: true, lock })));
  } catch {
    post({ alive: true, lock: null });
  }
}

/** @param {Start} orders */
async function start({ isIos, copy }) {
  holdLock();
  if (isIos) refuseWasmGc();
  if (copy) keepNothing(copy);
  let percent = -1;
  const onProgress = (/** @type {number} */ share) => {
    if (Math.floor(100 * share) === percent) return;
    percent = Math.floor(100 * share);
    post({ status: "loading", percent });
  };
  const reading = readStored(self.name, () => pyodide && post({ status: "unreachable" }));
  reading.catch(fail);
  pyodide = await startPython(onProgress);
  pyodide._api.on_fatal = fail;
  await openSession(await reading);
  setTimeout(settle, IDLE_MS);
  await settled;
  post({ status: "settled" });
  await fetchCoach();
}

addEventListener("message", ({ data }) => hear(data));
