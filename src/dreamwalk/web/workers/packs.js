/** A pack is a zip of Python's files, gzipped as a whole: that is a quarter smaller than compressing each file. */

/** Python is started with this folder on its path. */
export const PACKAGES = "/packages";

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<ArrayBuffer>} The zip.
 */
export function readPack(packed) {
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {any} pyodide
 * @param {ArrayBuffer} zip
 */
export function installPack(pyodide, zip) {
  pyodide.unpackArchive(zip, "zip", { extractDir: PACKAGES });
  // Not `importlib.invalidate_caches`, which imports `importlib.metadata` and so adds a tenth to Python's start.
  pyodide.runPython(`import sys; sys.path_importer_cache.pop("${PACKAGES}", None)`);
}
