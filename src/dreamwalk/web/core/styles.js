import { fileUrl } from "./files.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Adds a style sheet to the page, once, and resolves when it applies.
 * @param {string} href
 */
export function loadStyles(href) {
  const loaded =
    loading.get(href) ??
    new Promise((onload, fail) => {
      const onerror = () => fail(new Error(`${href} did not load`));
      const link = { rel: "stylesheet", href: fileUrl(href), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });
  loading.set(href, loaded);
  return loaded;
}
