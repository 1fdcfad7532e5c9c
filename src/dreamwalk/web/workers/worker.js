/** The site's worker: it runs the application for every tab. Its name is that of the store. */

import { CutDownload } from "./downloads.js";
import { addCoach, startPython } from "./python.js";
import { BadData, readStored, Session } from "./session.js";
import { emptyStore, Overtaken } from "./store.js";

/** @import {Cancel, Reply, Request, Status} from "../transport/messages.js" */

/** What the first move does not need is fetched after it, or after this long, or when a call waits for it. */
const IDLE_MS = 2000;
const WAITING_MS = 100;

/** @type {Map<string, Request>} Those not answered yet, and the watches. */
const open = new Map();
/** @type {Session | null} */
let session = null;
/** @type {any} */
let pyodide;
let settle = () => {};
const settled = new Promise((resolve) => {
  settle = () => resolve(null);
});

/** @type {(message: Reply | Status) => void} */
const post = (message) => postMessage(message);

/** @param {Request | Cancel} message */
function hear(message) {
  if ("cancel" in message) {
    if (open.delete(message.cancel)) session?.cancel(message.cancel);
  } else if (!open.has(message.id)) {
    open.set(message.id, message);
    if (session) begin(message);
  }
}

/** @param {Request} request */
function begin(request) {
  // Games that were too many to migrate are played in memory, and are still stored as they were.
  if (isErasing(request) && !session?.store) tryToEmpty();
  session?.begin(request);
  if (request.command) setTimeout(() => open.has(request.id) && settle(), WAITING_MS);
}

/** @param {Reply} reply */
function deliver(reply) {
  if (open.get(reply.id)?.command === "gesture") settle();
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

/** @param {Awaited<ReturnType<typeof readStored>>} stored */
async function openSession(stored) {
  const opened = new Session(pyodide, stored, { fetchCoach, onReply: deliver, onUnstored: reopen });
  try {
    await opened.store?.flush();
  } catch (error) {
    if (error instanceof Overtaken) {
      opened.close();
      return openSession(await readStored(self.name));
    }
    opened.store = null; // Not even a new or migrated database fits, so play goes on in memory.
  }
  session = opened;
  post({ status: "ready", keeps: opened.store !== null });
  for (const request of open.values()) begin(request);
}

/**
 * Goes back to what is stored. If another tab overtook us, the calls are simply made again.
 * @param {any} error
 */
async function reopen(error) {
  session = null;
  const calls = error instanceof Overtaken ? [] : [...open.values()].filter(({ command }) => command);
  const isEmptied = calls.some(isErasing) && (await tryToEmpty());
  for (const call of calls) {
    if (isEmptied && isErasing(call)) deliver({ id: call.id, kind: "answer", content: "null", stored: true });
    else deliver({ id: call.id, kind: "unstored", content: error?.name });
  }
  readStored(self.name).then(openSession).catch(fail);
}

/** @param {unknown} error */
function fail(error) {
  const cause = error instanceof CutDownload ? "download" : error instanceof BadData ? error.message : "python";
  post({ status: "failed", cause, detail: String(error) });
}

async function start() {
  let percent = -1;
  const onProgress = (/** @type {number} */ share) => {
    if (Math.floor(100 * share) === percent) return;
    percent = Math.floor(100 * share);
    post({ status: "loading", percent });
  };
  const [python, stored] = await Promise.all([startPython(onProgress), readStored(self.name)]);
  pyodide = python;
  pyodide._api.on_fatal = fail;
  await openSession(stored);
  setTimeout(settle, IDLE_MS);
  await settled;
  post({ status: "settled" });
  await fetchCoach();
}

addEventListener("message", ({ data }) => hear(data));
start().catch(fail);
