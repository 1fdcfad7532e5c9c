/** The player's data: one file out, one file in, or all of it gone. */

import { IS_SITE } from "../core/address.js";
import { today } from "../core/days.js";
import { h } from "../core/dom.js";
import { say, sentences } from "../core/words.js";
import { panel, styled, words } from "../features/progress/parts.js";
import { ApiError } from "../transport/error.js";
import { call } from "../transport/index.js";
import { button } from "../ui/controls.js";
import { fileChooser } from "../ui/files.js";
import { cautionNotes } from "../ui/keeping.js";
import { showPage } from "../ui/page.js";
import { exportFile } from "../ui/saving.js";
import { confirmSheet } from "../ui/sheet.js";

/** @typedef {(work: () => Promise<string>) => Promise<void>} Report Runs the work, and shows what it says or why it failed. */

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  await styled(Promise.resolve());
  const [exported, imported, erased] = [outcome(), outcome(afterRefusedImport), outcome()];
  const chooser = fileChooser((file) =>
    imported.report(async () => describeImport(await call("import_data", { file }))),
  );

  /** @type {(name: string, shape: string, onclick: () => unknown, line: HTMLElement) => HTMLElement} */
  const offer = (name, shape, onclick, line) =>
    panel(
      `data-${name}`,
      words(`data.${name}.title`),
      h("p", { class: "quiet" }, words(`data.${name}.about`)),
      button(words(`data.${name}.action`), onclick, { icon: shape, id: name }),
      line,
    );

  showPage(
    root,
    words("data.title"),
    h("p", { class: "quiet data-about" }, IS_SITE ? say("shell.site.data-about") : words("data.about")),
    cautionNotes(signal),
    h(
      "div",
      { class: "data" },
      offer("export", "export", () => exported.report(exportAll), exported.line),
      offer("import", "import", () => chooser.click(), imported.line),
      offer("erase", "trash", () => erased.report(eraseAll), erased.line),
    ),
    chooser,
  );
}

/**
 * @param {(error: ApiError) => string | false} [sequel] What follows the cause of a refusal.
 * @returns {{line: HTMLElement, report: Report}}
 */
function outcome(sequel) {
  const line = h("p", { role: "status" });
  /** @type {(kind: string, text: string) => void} */
  const show = (className, textContent) => void Object.assign(line, { className, textContent });
  return {
    line,
    async report(work) {
      if (line.className === "page-waiting") return;
      show("page-waiting", words("data.working"));
      try {
        show("data-done", await work());
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        show("page-error", sentences(error.message, sequel?.(error)));
      }
    },
  };
}

/** @param {Record<string, number>} counts */
function describeImport(counts) {
  const news = Object.entries(counts).map(([name, number]) => number > 0 && words(`data.import.${name}`, { number }));
  return news.filter(Boolean).join("\n") || words("data.import.nothing");
}

/**
 * A file is checked before any of it is added, but trouble with the disk or the line can come at any point.
 * @param {ApiError} error
 */
function afterRefusedImport({ code }) {
  if (code.startsWith("archive-") || ["file-too-large", "too-fast"].includes(code))
    return words("data.import.unchanged");
  return code !== "erased-meanwhile" && words("data.import.part");
}

async function exportAll() {
  const { spoiled, secret } = await call("survey_data");
  const text = sentences(
    spoiled && words("data.export.spoiled", { count: spoiled }),
    secret && words("data.export.secret", { count: secret }),
  );
  if (text && !(await confirmSheet({ title: words("data.export.ask"), text, yes: words("data.export.action") })))
    return "";
  return exportFile(`dreamwalk-${today()}.jsonl.gz`, await call("export_data"));
}

async function eraseAll() {
  const question = {
    title: words("data.erase.ask"),
    text: words("data.erase.warning"),
    yes: words("data.erase.action"),
  };
  if (!(await confirmSheet({ ...question, costly: true }))) return "";
  await call("erase_data");
  return words("data.erase.done");
}
