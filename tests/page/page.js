/** As much of a browser as the page's pure parts need in order to load. `DREAMWALK_PYTHON` names the Python to ask. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";

const ROOT = new URL("../../", import.meta.url);

/** One answer at a time, so that a long run fits in memory. */
export async function* eachServed(what) {
  const python = process.env.DREAMWALK_PYTHON ?? "python";
  const child = spawn(python, ["-m", "tests.page.served", what], { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  let rest = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
  assert.deepEqual(await closed, [0, null]);
}

export async function served(what) {
  let last;
  for await (last of eachServed(what));
  return last;
}

const files = await served("files");
const nothing = () => {};
const documentElement = { dataset: {}, style: { setProperty: nothing }, toggleAttribute: nothing };
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
Object.assign(globalThis, {
  window: globalThis,
  document: { documentElement, querySelector: () => ({ src: "http://localhost/main.js" }), addEventListener: nothing },
  location: new URL("http://localhost/"),
  history: {},
  addEventListener: nothing,
  matchMedia: () => ({ matches: false, addEventListener: nothing }),
  fetch: async (url) => Response.json(files[new URL(url).pathname.slice(1)]),
  BroadcastChannel: EventTarget,
});
console.error = (message) => {
  throw new Error(message); // A word or a drawing is missing.
};

/** One of the page's modules, by its path under `web/`. */
export const load = (path) => import(new URL(`src/dreamwalk/web/${path}`, ROOT));

export const { useLanguage } = await load("core/words.js");
await useLanguage("en");

/** Joins a table's modules to it. */
export async function sitAt({ rules }) {
  const { modulesIn } = await load("table/cards.js");
  const { JOINING } = await load("modules/index.js");
  const names = modulesIn(rules).flatMap(({ name }) => (JOINING.includes(name) ? name : []));
  const modules = await Promise.all(names.map((name) => load(`modules/${name}/table.js`)));
  (await load("table/extensions.js")).useExtensions(modules.map(({ join }) => join()));
}

const { boardOf } = await load("table/board.js");
const { ask } = await load("table/questions/ask.js");

export function sceneOf(table, selection = {}, log = table.events) {
  const board = boardOf(table, {});
  const scene = { table, shown: table, board, log, selection, asides: {}, sizes: {}, frame: null, controller: {} };
  return { ...scene, question: ask(scene) };
}
