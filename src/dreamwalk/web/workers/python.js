/** Starts Python with what the first move needs, and later adds the rest. */

import { CutDownload, download, pythonUrl, release } from "./downloads.js";
import { installPack, PACKAGES, readPack } from "./packs.js";

const FIRST = ["pyodide.asm.wasm", "library.zip", "dreamwalk.pack"];
/** All that comes later. The application asks for it in one place, `Host.before_thinking`. */
const COACH = { packs: ["numpy.pack", "weights.pack"], imports: ["numpy", "dreamwalk.coach.review"] };

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(onProgress) {
  const total = FIRST.reduce((sum, name) => sum + release.sizes[name], 0);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress(loaded / total);
  };
  const [wasm, library, pack] = FIRST.map((name) => download(name, count));
  const [{ loadPyodide }, { default: createPyodideModule }, program, , files] = await Promise.all([
    importScript("pyodide.js"),
    importScript("pyodide.asm.js"),
    wasm.then((bytes) => WebAssembly.compile(bytes)),
    library,
    pack.then(readPack),
  ]);
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide takes only addresses for these two, and waits forever when the browser cannot run the first.
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(program, imports).then((instance) => ({ instance, module: program }));
      started.catch(reject);
      return started;
    };
    const lockFileContents = { info: release.pyodide, packages: {} };
    const env = { PYTHONPATH: PACKAGES };
    loadPyodide({ indexURL: pythonUrl(""), createPyodideModule, lockFileContents, env, stderr: console.error }).then(
      resolve,
      reject,
    );
  });
  installPack(pyodide, files);
  return pyodide;
}

/** @param {string} name */
function importScript(name) {
  return import(pythonUrl(name)).catch((cause) => {
    throw cause instanceof TypeError ? new CutDownload(name, { cause }) : cause;
  });
}

/** @param {string} name */
async function fetchPack(name) {
  return readPack(await download(name)).catch((cause) => {
    throw new CutDownload(name, { cause });
  });
}

/** @type {Promise<boolean> | null} */
let adding = null;

/**
 * Tells whether the coach's files are there now. After a failed download, the next call tries again.
 * @param {any} pyodide
 * @param {() => Promise<unknown>} pause Awaited before each piece of work that would hold up a move.
 */
export function addCoach(pyodide, pause) {
  adding ??= add(pyodide, pause).catch((error) => {
    adding = null;
    if (error instanceof CutDownload) return false;
    throw error;
  });
  return adding;
}

/**
 * @param {any} pyodide
 * @param {() => Promise<unknown>} pause
 */
async function add(pyodide, pause) {
  for (const files of await Promise.all(COACH.packs.map((name) => fetchPack(name)))) {
    await pause();
    installPack(pyodide, files);
  }
  for (const name of COACH.imports) {
    await pause();
    pyodide.runPython(`import ${name}`);
  }
  return true;
}
