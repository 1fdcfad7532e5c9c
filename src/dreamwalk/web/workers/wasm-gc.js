/**
 * Wasm GC crashes the page on iOS. Pyodide has two tiny modules that use it, and does without each if it will not
 * compile. They are known here by their exports.
 */

const EXPORTS_WITH_GC = /trampoline_call|JsvError_Check/;
const TINY_BYTES = 4096;

/** Call it before Pyodide is imported. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(withoutGc(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(withoutGc(bytes)) });
}

/** @param {any} bytes */
function withoutGc(bytes) {
  if (bytes.byteLength < TINY_BYTES && EXPORTS_WITH_GC.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("Wasm GC is not used on iOS");
  return bytes;
}
