/** The way in to the puzzles. */

import { h } from "../../core/dom.js";
import { remember } from "../../core/storage.js";
import { show } from "../../core/view.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button, segmented } from "../../ui/controls.js";
import { notice } from "../../ui/page.js";
import { advice, coach } from "../coach/wording.js";
import { startPuzzle, wishes } from "./puzzles.js";

/**
 * @typedef {object} Practice
 * @property {import("../../transport/types.js").PracticeStanding} offer
 * @property {string} [theme]
 * @property {string} level
 * @property {boolean} isFinding
 */

const CARDS = ["green-moon", "red-key", "nightmare"];

export const styles = ["features/practice/practice.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  const offer = await call("show_practice");
  const theme = offer.themes.find((one) => one === (query.get("theme") ?? wishes().theme));
  const level = offer.levels.find((one) => one === wishes().level) ?? "medium";
  show(root, view, { offer, theme, level, isFinding: false });
}

/** @type {import("../../core/view.js").View<Practice>} */
function view({ offer, theme, level, isFinding }, update) {
  const { solved, worst, themes, levels } = offer;
  const options = ["", ...themes].map((value) =>
    h("option", { value }, value ? coach(`kind.${value}`) : coach(worst ? "practice.worst-first" : "practice.any")),
  );
  const onchange = (/** @type {any} */ event) => update({ theme: event.target.value || undefined });
  const begin = oneAtATime(async () => {
    remember("practice", { theme, level });
    update({ isFinding: true });
    await startPuzzle().finally(() => update({ isFinding: false }));
  });
  const cards = CARDS.map((card) => picture(`cards/${card}`));
  return notice(
    {
      art: h("div", { class: "practice-cards" }, cards),
      title: coach("practice.title"),
      text: whatComes(offer, theme),
    },
    worst &&
      (!theme || theme === worst.theme) &&
      h("p", { class: "practice-worst" }, coach("practice.worst"), " ", h("b", null, advice(worst.name))),
    h(
      "select",
      { id: "theme", class: "field", "aria-label": coach("practice.theme"), value: theme ?? "", onchange },
      options,
    ),
    segmented({
      id: "level",
      label: coach("practice.level"),
      options: levels.map((value) => ({ value, label: coach(`practice.${value}`) })),
      value: level,
      onchange: (level) => update({ level }),
    }),
    button(coach(isFinding ? "practice.finding" : "practice.start"), begin, { kind: "gold", id: "start" }),
    solved > 0 && h("p", { class: "quiet" }, coach("practice.solved", { count: solved })),
  );
}

/** @type {(offer: Practice["offer"], theme?: string) => string} */
function whatComes({ waiting, waiting_in, resting }, theme) {
  const count = theme ? waiting_in[theme] : waiting;
  if (count) return coach("practice.own", { count });
  return coach(waiting ? "practice.other-themes" : resting ? "practice.resting" : "practice.none");
}
