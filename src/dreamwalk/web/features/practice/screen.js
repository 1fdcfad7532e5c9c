/** The way in to the puzzles. */

import { h } from "../../core/dom.js";
import { remember } from "../../core/storage.js";
import { loadStyles } from "../../core/styles.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button, segmented } from "../../ui/controls.js";
import { showNotice } from "../../ui/page.js";
import { habitLine } from "../coach/form.js";
import { coach } from "../coach/wording.js";
import { startPuzzle, wishes } from "./puzzle.js";

const CARDS = ["green-moon", "red-key", "nightmare"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  const [{ waiting, resting, solved, worst, themes, levels }] = await Promise.all([
    call("show_practice"),
    loadStyles("/static/features/coach/coach.css"),
  ]);
  const wished = {
    theme: themes.find((theme) => theme === (query.get("theme") ?? wishes().theme)),
    level: levels.find((level) => level === wishes().level) ?? "medium",
  };
  const options = ["", ...themes].map((value) => {
    const name = value ? coach(`kind.${value}`) : coach(worst ? "practice.worst-first" : "practice.any");
    return h("option", { value, selected: value === (wished.theme ?? "") }, name);
  });
  /** @param {any} event */
  const onchange = (event) => Object.assign(wished, { theme: event.target.value || undefined });
  const choices = [
    h("select", { id: "theme", class: "field", "aria-label": coach("practice.theme"), onchange }, options),
    segmented({
      id: "level",
      label: coach("practice.level"),
      options: levels.map((value) => ({ value, label: coach(`practice.${value}`) })),
      value: wished.level,
      onchange: (level) => Object.assign(wished, { level }),
    }),
  ];
  const start = button(coach("practice.start"), oneAtATime(begin), { kind: "gold", id: "start" });

  async function begin() {
    remember("practice", wished);
    start.textContent = coach("practice.finding");
    await startPuzzle().finally(() => {
      start.textContent = coach("practice.start");
    });
  }

  const cards = CARDS.map((card) => picture(`cards/${card}`));
  showNotice(
    root,
    {
      art: h("div", { class: "practice-cards" }, cards),
      title: coach("practice.title"),
      text: waiting ? coach("practice.own", { count: waiting }) : coach(resting ? "practice.resting" : "practice.none"),
    },
    worst && h("p", { class: "practice-worst" }, habitLine(worst)),
    choices,
    start,
    solved > 0 && h("p", { class: "quiet" }, coach("practice.solved", { count: solved })),
  );
}
