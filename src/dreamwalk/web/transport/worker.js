/** The application in this browser: Python in a worker, which this tab or another runs. */

import { applyRemedy, examineRelease, wordsOf } from "../core/file-check.js";
import { recall, remember } from "../core/storage.js";
import { language, say } from "../core/words.js";
import { ApiError } from "./error.js";
import { forgetLastGame, lastAnswer, noteAnswer, noteTable } from "./last-game.js";
import { doubtLead, hasStored, keepLead } from "./lead.js";
import { causeOf, setStatus, status } from "./status.js";
import { Tabs } from "./tabs.js";

/** @import {Failure, Reply, Request, Status} from "./messages.js" */
/** @import {Transport} from "./index.js" */

const TAB = crypto.getRandomValues(new Uint32Array(3)).join("-");
/** An export must not need room. If its marks found none, each request tells of it until something is stored. */
const UNMARKED = "unmarkedExport";
const RENEWAL_MS = 1000;

const FIRST_FILES = /^worker\.js|^python\/(?!numpy|weights)/;
const COACH_FILES = /^python\/(numpy|weights)/;

/** @type {Map<string, {request: Request, onValue: (value: any) => void, onError: (error: ApiError) => void}>} */
const open = new Map();
/** The commands that were answered from the last game seen. Asked again, they wait for Python. */
const recalled = new Set();
const dataChanges = new EventTarget();
let lastId = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let renewal;
/** Where the games are not stored, no copy of one may outlast the page. */
let keeps = false;
/** Whether the stored games were out of reach when last tried. */
let isUnreached = false;
/** @type {Tabs} */
let tabs;

/** @returns {Transport} */
export function startWorkerTransport() {
  tabs = new Tabs({
    onMessage: hear,
    onNewLeader: () => {
      for (const { request } of open.values()) tabs.send(request);
    },
    isWaiting: () => [...open.values()].some(({ request }) => request.command),
  });
  addEventListener("pagehide", ({ persisted }) => {
    for (const { request } of open.values()) if (request.watch && !persisted) tabs.send({ cancel: request.id });
  });
  return { call, watch, can: { links: false } };
}

/** @type {Transport["call"]} */
async function call(command, { file, ...args }, { signal }) {
  const known = status().status === "loading" && !recalled.has(command) && lastAnswer(command, args);
  if (known) {
    recalled.add(command);
    return known;
  }
  const answer = await new Promise((resolve, reject) => {
    const leave = () => reject(new ApiError(say("shell.site.stopped"), "offline"));
    if (signal?.aborted) leave();
    signal?.addEventListener("abort", leave);
    ask({ command, args, file: /** @type {Blob | undefined} */ (file) }, resolve, reject, signal);
  });
  if (keeps) noteAnswer(command, args, answer);
  return answer;
}

/** @type {Transport["watch"]} */
function watch(id, { onTable, onGone }, signal) {
  const gone = (/** @type {ApiError} */ error) => {
    if (error.code === "no-game") forgetLastGame(id);
    onGone(error);
  };
  const onNews = (/** @type {any} */ news) => {
    if (news.type === "error") return gone(new ApiError(news.detail, news.code));
    if (keeps) noteTable(news.table);
    onTable(news.table);
  };
  ask({ watch: id }, onNews, gone, signal);
  return () => {};
}

/**
 * @param {Omit<Request, "id" | "tab" | "lang">} what
 * @param {(value: any) => void} onValue
 * @param {(error: ApiError) => void} onError
 * @param {AbortSignal} [signal]
 */
function ask(what, onValue, onError, signal) {
  const now = status();
  if (signal?.aborted) return;
  if (now.status === "failed") return onError(new ApiError(causeOf(now), "cannot-start"));
  lastId += 1;
  const unmarked = Number(recall(UNMARKED)) || undefined;
  const request = { ...what, id: `${TAB} ${lastId}`, tab: TAB, lang: language(), unmarked };
  open.set(request.id, { request, onValue, onError });
  signal?.addEventListener("abort", () => open.delete(request.id) && tabs.send({ cancel: request.id }));
  tabs.send(request);
}

/** @param {Reply | Status} message */
function hear(message) {
  if ("status" in message) return hearStatus(message);
  const { id, kind, content, stored, isStoreLeft } = message;
  const asked = open.get(id);
  tellOfChange(asked?.request, stored);
  if (!asked) return;
  if (kind !== "push") open.delete(id);
  const { command, unmarked } = asked.request;
  const isUnmarked = command === "export_data" && !isWithoutStored() && (kind === "unstored" || unmarked || !keeps);
  if (isUnmarked) remember(UNMARKED, Date.now() / 1000);
  else if (stored && unmarked) remember(UNMARKED, null);
  if (kind === "unstored" && isUnmarked && !unmarked) {
    ask({ command, args: {} }, asked.onValue, asked.onError);
  } else if (kind === "unstored") {
    const cause = content === "QuotaExceededError" ? "full" : "unstored";
    asked.onError(new ApiError(say(`shell.site.${cause}`), "disk-full"));
  } else if (isStoreLeft && hasStored()) {
    asked.onError(new ApiError(say("shell.site.not-erased"), "unreached"));
  } else if (kind === "error") {
    const { detail, code } = JSON.parse(content);
    if (code === "not-downloaded") explainCoach(detail).then((words) => asked.onError(new ApiError(words, code)));
    else asked.onError(new ApiError(detail, code));
  } else {
    const value = kind === "file" ? new Blob([content], { type: "application/gzip" }) : JSON.parse(content);
    if (stored) doubtLead(value?.table ?? value);
    if (command === "erase_data" && hasStored()) keepLead(null);
    asked.onValue(value);
  }
  // Long work, such as an import, stores something before every reply, so asking at once would never let up.
  if (stored && command === "show_lead") renewal ??= setTimeout(renewLead, RENEWAL_MS);
  else if (stored) renewLead();
}

/**
 * A command of this tab is judged by its name, since `stored` may come with an earlier push, or never.
 * @param {Request | undefined} request The one that a reply answers, if this tab made it.
 * @param {boolean | undefined} stored
 */
function tellOfChange(request, stored) {
  const command = request?.command;
  if (command ? !/^(list|show|read)_/.test(command) : stored)
    dataChanges.dispatchEvent(new CustomEvent("change", { detail: [Boolean(command), Boolean(stored)] }));
}

/**
 * @param {(isOwn: boolean, isStored: boolean) => void} listener Called when a command of this tab, or of another, may
 *   have changed the data.
 * @param {AbortSignal} [signal]
 */
export function onDataChange(listener, signal) {
  const tell = (/** @type {any} */ { detail: [isOwn, isStored] }) => listener(isOwn, isStored);
  dataChanges.addEventListener("change", tell, { signal });
}

/** @param {Status} now */
function hearStatus(now) {
  const isNewlyReady = now.status === "ready" && !["ready", "settled"].includes(status().status);
  if (now.status === "ready") {
    keeps = now.keeps;
    isUnreached &&= !keeps;
    // Loading the page anew would lose them, so nothing does that unasked.
    document.documentElement.toggleAttribute("data-holds-games", !keeps);
  }
  if (now.status === "unreachable" && !hasStored()) return keepNothing();
  isUnreached ||= now.status === "unreachable";
  if (now.status === "failed" && ["download", "python"].includes(now.cause)) return void explainFailure(now);
  setStatus(now);
  if (isNewlyReady) renewLead();
}

/** Whether the player has chosen to go on without the games that this browser holds. */
export function isWithoutStored() {
  return isUnreached && !keeps;
}

/** Stops waiting for the store, and plays in memory. */
export function keepNothing() {
  tabs.send({ keepNothing: true });
}

/**
 * The browser is blamed only once the files are known to be sound.
 * @param {Failure} failure
 */
async function explainFailure(failure) {
  const isDownload = failure.cause === "download";
  if (isDownload) setStatus(failure);
  const finding = await examineRelease(FIRST_FILES, "worker.js");
  if ((isDownload || finding.cause !== "sound") && (await applyRemedy(finding))) return;
  const isNamed = !["sound", "not-loaded"].includes(finding.cause);
  setStatus(isNamed ? { ...failure, cause: "download", finding } : failure);
}

/** @param {string} usual What the application says when the coach's files are not there. */
async function explainCoach(usual) {
  const finding = await examineRelease(COACH_FILES, "worker.js");
  if (finding.cause === "stale") await applyRemedy(finding);
  return ["sound", "not-loaded"].includes(finding.cause) ? usual : wordsOf(finding, language());
}

function renewLead() {
  clearTimeout(renewal);
  renewal = undefined;
  if (keeps) ask({ command: "show_lead", args: {} }, keepLead, () => {});
}
