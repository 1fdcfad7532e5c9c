/** Choosing a file to open, and reading it. */

import { findAll, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { ApiError } from "../transport/error.js";

/**
 * Not `Blob.text`, which ignores the mark of UTF-16, as PowerShell and Notepad's "Unicode" save it.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new ApiError(say("shell.games.unreadable"), "unreadable"));
    reader.readAsText(file);
  });
}

/** Opens the browser's file dialog, for the screen's `fileChooser`. */
export function chooseFile() {
  findAll(document, "input[type=file]")[0].click();
}

/**
 * A hidden input, which gets the file.
 * @param {(file: File) => unknown} onChosen
 */
export function fileChooser(onChosen) {
  return h("input", {
    type: "file",
    hidden: true,
    onchange: (event) => {
      const [file] = event.target.files;
      event.target.value = ""; // So that the same file can be chosen again.
      if (file) onChosen(file);
    },
  });
}
