/** Packs of Python's files, as `tools/site/python.py` writes them. `docs/site.md` says why they are not zips. */

const NEWLINE = 10;

/** Python is started with this folder on its path. */
export const PACKAGES = "/packages";

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<[name: string, content: Uint8Array][]>}
 */
export async function readPack(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

/**
 * @param {any} pyodide
 * @param {[name: string, content: Uint8Array][]} files
 */
export function installPack(pyodide, files) {
  for (const [name, content] of files) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  // Not `importlib.invalidate_caches`, which imports `importlib.metadata` and so adds a tenth to Python's start.
  pyodide.runPython(`import sys; sys.path_importer_cache.pop("${PACKAGES}", None)`);
}
