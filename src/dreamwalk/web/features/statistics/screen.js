/** The player's statistics, for one rule set or all, with the aided games apart. */

import { here } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { show } from "../../core/view.js";
import { canSay, percentOf, say, term } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { icon, picture } from "../../ui/art.js";
import { showRefusal } from "../../ui/attempt.js";
import { segmented } from "../../ui/controls.js";
import { measuredRate } from "../../ui/depth.js";
import { nameRules, variantsOf } from "../../ui/expansions.js";
import { notice, page } from "../../ui/page.js";
import { figureRow, panel, words } from "../progress/parts.js";
import { axis, bars, columns } from "./charts.js";
import { accuracyPanel, habitsPanel } from "./form.js";

/** @import {RuleSet, Statistics} from "../../transport/types.js" */
/** @typedef {(name: string, value: string) => void} Choose Sets a filter. */

const FEWEST_COLUMNS = 10;
/** While the coach catches up on older games, the figures are asked for again after pauses that grow to this. */
const LONGEST_PAUSE_SECONDS = 15;

/** @type {(key: string, values?: Record<string, unknown>) => string} */
const own = (key, values) => words(`statistics.${key}`, values);

/** @param {string} rules */
function fullName(rules) {
  return [nameRules(rules), ...variantsOf(rules).map((word) => term(word))].join(" · ");
}

export const styles = [
  "features/statistics/statistics.css",
  "features/progress/progress.css",
  "features/coach/coach.css",
];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** Shows the figures that the address names, and again for as long as the coach has more to add. */
  async function ask(pause = 1) {
    const { search, searchParams: query } = here();
    const [rules, paper] = [query.get("rules") ?? "", query.has("paper")];
    const aided = query.has("aided") ? query.get("aided") === "1" : null;
    const statistics = await call("show_statistics", { rules, aided, paper }, { signal });
    if (signal.aborted || here().search !== search) return;
    show(root, view, { statistics, rules, choose });
    clearTimeout(timer);
    const again = () => ask(Math.min(pause + 1, LONGEST_PAUSE_SECONDS)).catch(() => null);
    if (statistics.is_reviewing) timer = window.setTimeout(again, 1000 * pause);
  }

  /** @type {Choose} */
  function choose(name, value) {
    keepInAddress(name, value);
    ask().catch((error) => signal.aborted || showRefusal(error));
  }

  await ask();
}

/** @param {{statistics: Statistics, rules: string, choose: Choose}} state */
function view({ statistics, rules, choose }) {
  const [aided, paper] = [statistics.group === "aided", statistics.group === "paper"];
  if (!statistics.sets.length && !statistics.has_paper && !paper) {
    const message = { art: picture("doors/green-next"), title: own("none"), text: own("none-about") };
    return notice(message, h("a", { class: "button gold", href: "/new" }, say("shell.new.title")));
  }
  const sets = statistics.sets.filter((set) => set.aided === aided && (!rules || set.rules === rules));
  const charts = () => [
    h("div", { class: "statistics-charts" }, accuracyPanel(statistics), habitsPanel(statistics)),
    totals(statistics),
    h("div", { class: "statistics-charts" }, recent(statistics), losses(statistics), bySet(sets)),
  ];
  return page(
    own("title"),
    filters(statistics, rules, choose),
    statistics.games ? charts() : h("p", { class: "quiet statistics-note" }, own("none-here")),
    h("p", { class: "row-about statistics-note" }, own(paper ? "paper-about" : "aided-about")),
  );
}

/**
 * @param {Statistics} statistics
 * @param {string} rules
 * @param {Choose} choose
 */
function filters({ sets, has_paper, group }, rules, choose) {
  const options = [...new Set(["", ...sets.map((set) => set.rules), rules])].map((value) =>
    h("option", { value }, value ? fullName(value) : own("all")),
  );
  const onchange = (/** @type {any} */ event) => choose("rules", event.target.value);
  return h(
    "div",
    { class: "statistics-filters" },
    h("select", { id: "rules", class: "field", "aria-label": own("rules"), value: rules, onchange }, options),
    segmented({
      id: "kind",
      label: own("kind"),
      options: ["unaided", "aided", ...(has_paper ? ["paper"] : [])].map((value) => ({ value, label: own(value) })),
      value: group,
      onchange(value) {
        keepInAddress("paper", value === "paper" ? "1" : "");
        choose("aided", value === "aided" ? "1" : "0");
      },
    }),
  );
}

/** @param {Statistics} statistics */
function totals({ games, wins, streak, best_streak }) {
  return figureRow([
    [games, own("games", { count: games })],
    [percentOf(wins / games), own("wins", { count: wins })],
    [streak, own("streak", { count: streak })],
    [best_streak, own("best")],
  ]);
}

/** @param {Statistics} statistics */
function recent({ recent: games }) {
  const drawn = games.map(({ ending, doors, of }) => {
    const isWin = ending === "won";
    const found = say("shell.games.doors", { doors, of });
    const label = `${say(`shell.games.${isWin ? "won" : "lost"}`)}, ${found}`;
    return { share: doors / of, label, top: isWin ? icon("marks/sun") : doors, tone: isWin ? "won" : "" };
  });
  const wins = games.filter((game) => game.ending === "won").length;
  return panel(
    "statistics-recent",
    own("recent.title", { count: games.length }),
    h("p", { class: "row-about" }, own("recent.summary", { wins, games: games.length })),
    columns(drawn, Math.max(games.length, FEWEST_COLUMNS)),
    games.length >= FEWEST_COLUMNS && axis(own("recent.older"), own("recent.newer")),
  );
}

/** @param {Statistics} statistics */
function losses({ games, wins, losses: endings, doors_at_loss: byDoors }) {
  if (games === wins) return panel("statistics-losses", own("losses.title"), h("p", null, own("losses.none")));
  const causes = Object.entries(endings).map(([ending, count]) => ({
    name: own(`losses.${canSay(`progress.statistics.losses.${ending}`) ? ending : "another"}`),
    figure: String(count),
    share: count / (games - wins),
  }));
  const counts = byDoors.map((count, doors) => ({
    share: count / Math.max(...byDoors),
    label: own("losses.column", { doors, losses: count }),
    top: count || "",
    foot: doors,
  }));
  return panel(
    "statistics-losses",
    own("losses.title"),
    bars(causes),
    h("h3", null, own("losses.doors")),
    columns(counts),
  );
}

/** @param {RuleSet[]} sets */
function bySet(sets) {
  const rates = sets.map(({ rules, games, wins, expert, best_score }) => ({
    name: fullName(rules),
    figure: [
      own("sets.tally", { wins, games }),
      ...(best_score === null ? [] : [own("sets.best", { cards: best_score })]),
    ].join(" · "),
    share: wins / games,
    mark: expert === null ? undefined : { share: expert, label: `${own("sets.expert")}: ${measuredRate(expert)}` },
  }));
  const key = h("p", { class: "chart-key", "aria-hidden": true }, h("span", { class: "tick" }, own("sets.expert")));
  return panel("statistics-sets", own("sets.title"), bars(rates), rates.some(({ mark }) => mark) && key);
}
