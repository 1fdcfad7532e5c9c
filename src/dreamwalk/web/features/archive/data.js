/** The player's data: one file out, one file in, or all of it gone. */

import { IS_SITE } from "../../core/address.js";
import { today } from "../../core/days.js";
import { h } from "../../core/dom.js";
import { refresh, show } from "../../core/view.js";
import { onLanguageChange, say, sentences } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { button } from "../../ui/controls.js";
import { chooseFile, fileChooser } from "../../ui/files.js";
import { cautionNotes, keepPageFor } from "../../ui/keeping.js";
import { page } from "../../ui/page.js";
import { exportFile } from "../../ui/saving.js";
import { confirmSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { confirmDeleting } from "../phones/leaving.js";
import { panel, words } from "../progress/parts.js";

/** @typedef {"export" | "import" | "erase"} Task */

const WORKING = "page-waiting";

export const styles = ["features/archive/data.css", "features/progress/progress.css"];

/** @type {Map<Task, {class: string, text?: string}>} What each task last said. A task goes on when the screen is left. */
const outcomes = new Map();
/** @type {HTMLElement} */
let screen;

/** @type {import("../../core/router.js").Screen["mount"]} */
export function mount(root, { signal }) {
  screen = root;
  show(root, view);
  forgetEnded();
  onLanguageChange(forgetEnded, signal);
}

function forgetEnded() {
  for (const [task, outcome] of outcomes) if (outcome.class !== WORKING) outcomes.delete(task);
  refresh(screen);
}

/** @type {(task: Task, work: () => Promise<string>) => Promise<void>} */
async function report(task, work) {
  if (outcomes.get(task)?.class === WORKING) return;
  outcomes.set(task, { class: WORKING });
  forgetEnded(); // What an earlier task said may not be true after this one.
  let outcome = { class: "data-done", text: "" };
  try {
    outcome.text = await keepPageFor(work);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    outcome = { class: "page-error", text: sentences(error.message, task === "import" && afterRefusedImport(error)) };
  } finally {
    outcomes.set(task, outcome);
    refresh(screen);
  }
  if (outcome.text && !screen.isConnected) toast(outcome.text, { trouble: outcome.class === "page-error" });
}

/** @param {Task} task */
function status(task) {
  const { class: kind, text = kind && words("data.working") } = outcomes.get(task) ?? {};
  return h("p", { role: "status", class: kind }, text);
}

function view() {
  /** @type {(task: Task, shape: string, onclick: () => unknown) => import("../../core/dom.js").Child} */
  const offer = (task, shape, onclick) =>
    panel(
      `data-${task}`,
      words(`data.${task}.title`),
      h("p", { class: "quiet" }, words(`data.${task}.about`)),
      button(words(`data.${task}.action`), onclick, { icon: shape, id: task }),
      status(task),
    );

  return page(
    words("data.title"),
    h("p", { class: "quiet data-about" }, IS_SITE ? say("shell.site.data-about") : words("data.about")),
    cautionNotes(),
    h(
      "div",
      { class: "data" },
      offer("export", "export", () => report("export", exportAll)),
      offer("import", "import", chooseFile),
      offer("erase", "trash", () => report("erase", eraseAll)),
    ),
    fileChooser((file) => report("import", async () => describeImport(await call("import_data", { file })))),
  );
}

/** @param {import("../../transport/types.js").ImportReport} report */
function describeImport({ counts, first_fault }) {
  const news = Object.entries(counts).map(([name, number]) => number > 0 && words(`data.import.${name}`, { number }));
  return [...news, first_fault].filter(Boolean).join("\n") || words("data.import.nothing");
}

/**
 * A file that is not whole is refused before any of it is added, but trouble with the disk or the line can come at any point.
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
    text: sentences(words("data.erase.warning"), !IS_SITE && words("data.erase.together")),
    yes: words("data.erase.action"),
  };
  const deleting = await confirmDeleting({ ...question, costly: true }, IS_SITE && { game: null });
  if (!deleting) return "";
  await deleting(() => call("erase_data"));
  return words("data.erase.done");
}
