/**
 * Gives up room step by step until the table fits its screen. What has to fit turns on the rules, the language and the
 * size of the text, so it is measured rather than left to the screen's size.
 */

import { findAll } from "../core/dom.js";

const BUTTON_TEXT_PX = [20, 17, 15, 13, 12];
const PANEL_STEPS = [
  "context",
  "spacing",
  "spacing heading",
  "context spacing heading",
  "context spacing heading one-line",
];
const FOLDED_STEPS = ["art", "art one-line"];
const PROMPT_STEPS = ["text", "text spacing"];
const SLACK = 2;

/** @param {Element} box */
const isTooTall = (box) => box.scrollHeight > box.clientHeight + SLACK;

/** @param {Element} box */
const isTooWide = (box) => box.scrollWidth > box.clientWidth + SLACK;

/** @param {HTMLElement} box */
const hasGrown = (box) => box.offsetHeight > Number.parseFloat(getComputedStyle(box).minHeight) + 1;

/**
 * @param {(() => unknown)[]} steps
 * @param {() => boolean} overflows
 */
function giveWay(steps, overflows) {
  for (const step of steps) {
    if (!overflows()) return;
    step();
  }
}

/**
 * @param {HTMLElement} element
 * @param {string[]} steps What its styles are told to give up, in `data-tight`.
 * @param {() => boolean} overflows
 */
function tighten(element, steps, overflows) {
  element.removeAttribute("data-tight");
  giveWay(
    steps.map((step) => () => element.setAttribute("data-tight", step)),
    overflows,
  );
}

/** @param {HTMLElement} table */
export function fit(table) {
  const part = (/** @type {string} */ selector) => findAll(table, selector)[0];
  tighten(part(".prompt"), PROMPT_STEPS, () => hasGrown(part(".prompt")));
  fitButtons(part(".actions"));
  if (table.hasAttribute("data-covered")) fitPanel(part(".panel"));
  else fitLand(table);
}

/**
 * First the piles lose their labels, then the rows fold one by one, and only if nothing else helps the land scrolls.
 * @param {HTMLElement} table
 */
function fitLand(table) {
  const [land, piles, strip] = [".land", ".piles", ".folded"].map((selector) => findAll(table, selector)[0]);
  const rows = findAll(land, "[data-row]").sort((one, other) => Number(one.dataset.row) - Number(other.dataset.row));
  /** @type {(row: HTMLElement, on: boolean) => void} */
  const fold = (row, on) => {
    row.toggleAttribute("data-folded", on);
    for (const glance of findAll(strip, `[data-for="${row.dataset.row}"]`)) glance.hidden = !on;
  };
  const overflows = () => [land, ...findAll(land, ".land-rows")].some(isTooTall);
  for (const row of rows) fold(row, false);
  strip.removeAttribute("data-tight");
  land.removeAttribute("data-scrolls");
  tighten(table, ["land"], () => overflows() || isTooWide(piles));
  // On a wide screen only the side that overflows gives way.
  const isCramped = (/** @type {HTMLElement} */ row) => isTooTall(land) || isTooTall(row.parentElement ?? land);
  const foldNext = () => {
    const next = rows.find((row) => !row.hasAttribute("data-folded") && isCramped(row));
    if (next) fold(next, true);
  };
  giveWay(
    rows.map(() => foldNext),
    overflows,
  );
  tighten(strip, FOLDED_STEPS, overflows);
  land.toggleAttribute("data-scrolls", overflows());
}

/** @param {HTMLElement} panel */
function fitPanel(panel) {
  const [body] = findAll(panel, ".panel-body");
  const { scrollTop } = body;
  tighten(panel, PANEL_STEPS, () => isTooTall(body));
  body.toggleAttribute("data-scrolls", isTooTall(body));
  body.scrollTop = scrollTop;
}

/** @param {HTMLElement} actions */
function fitButtons(actions) {
  const [answers] = findAll(actions, ".actions-answers");
  const overflows = () => isTooWide(answers) || findAll(answers, ".answer").some(hasGrown);
  actions.style.removeProperty("--largest");
  tighten(actions, ["names"], overflows);
  const steps = BUTTON_TEXT_PX.map((size) => () => actions.style.setProperty("--largest", `${size}px`));
  giveWay(steps, overflows);
}
