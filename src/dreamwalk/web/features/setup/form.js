/** The form that both kinds of new game share: expansions, their difficulty, the deal and the button that deals. */

import { fill, h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { remember } from "../../core/storage.js";
import { say, term } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { call } from "../../transport/index.js";
import { oneAtATime } from "../../ui/attempt.js";
import { switchRow } from "../../ui/controls.js";
import { depthLines } from "../../ui/depth.js";
import { EXPANSIONS } from "../../ui/expansions.js";
import { expansionPanels } from "./expansions.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Choice} from "../../ui/choice.js" */

/**
 * @param {Choice} choice
 * @param {object} form
 * @param {Child} [form.first] Comes before the expansions.
 * @param {Child} [form.options] Rows beside the seed.
 * @param {HTMLElement[]} [form.expertOptions] More rows, which show only if the expert knows the rules.
 * @param {() => boolean} [form.seatsExpert] Whether the computer is to be a player.
 * @param {boolean} [form.deals] False leaves out the seed and the winnable deal.
 * @param {HTMLButtonElement} form.submit
 * @param {(game: ReturnType<Choice["game"]>) => Promise<unknown>} form.start
 */
export function setupForm(choice, { first, options, expertOptions = [], seatsExpert, deals = true, submit, start }) {
  const refusal = h("p", { class: "page-error", role: "alert" });
  const depth = h("div", { class: "setup-depth", "aria-live": "polite" });
  const variants = new Map(
    EXPANSIONS.flatMap(({ options: words }) => words).map((word) => [word, optionRow(word, choice)]),
  );
  const [winnable, seed] = [winnableRow(choice), seedRow(choice)];
  let measuring = "";

  function refresh() {
    for (const [word, row] of variants) row.hidden = !choice.optionsOffered().includes(word);
    for (const row of [winnable, ...expertOptions]) row.hidden = !choice.expertKnows;
    seed.hidden = choice.game().winnable;
    submit.disabled = !choice.expertKnows && Boolean(seatsExpert?.());
    refusal.textContent = submit.disabled ? say("shell.new.no-partner") : "";
  }

  async function measure() {
    const { rules } = choice.game();
    if (rules === measuring) return;
    measuring = rules;
    const answer = await call("show_difficulty", { rules }).catch(() => null);
    if (rules !== measuring) return;
    choice.expertKnows = answer?.expert_knows ?? true;
    const note = (/** @type {string} */ key) => h("p", { class: "row-about" }, say(key));
    fill(
      depth,
      answer ? depthLines(answer.measured) : note("progress.depth.unknown"),
      !choice.expertKnows && note("shell.new.no-expert"),
    );
    refresh();
  }

  function onchange() {
    keepInAddress("rules", choice.rules());
    refresh();
    measure();
  }

  const onsubmit = oneAtATime(async () => {
    refusal.textContent = "";
    remember("rules", choice.rules());
    try {
      await start(choice.game());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refusal.textContent = error.message;
    }
  });

  refresh();
  measure();
  return h(
    "form",
    { class: "setup", onsubmit, onchange },
    first,
    expansionPanels(choice),
    depth,
    h("div", { class: "setup-options" }, [...variants.values()], options, expertOptions, deals && [winnable, seed]),
    h("div", { class: "setup-start" }, refusal, submit),
  );
}

/**
 * @param {string} word
 * @param {Choice} choice
 */
function optionRow(word, choice) {
  return switchRow({
    id: word,
    label: term(word),
    about: say(`shell.new.about.${word}`),
    checked: choice.options.has(word),
    onchange: (on) => (on ? choice.options.add(word) : choice.options.delete(word)),
  });
}

/** @param {Choice} choice */
function winnableRow(choice) {
  return switchRow({
    id: "winnable",
    label: say("shell.new.winnable"),
    about: say("shell.new.winnable-about"),
    checked: choice.winnable,
    onchange: (on) => {
      choice.winnable = on;
      keepInAddress("winnable", on ? "1" : "");
    },
  });
}

/** @param {Choice} choice */
function seedRow(choice) {
  return fieldRow("seed", say("shell.new.seed"), say("shell.new.seed-about"), {
    inputmode: "numeric",
    placeholder: say("shell.new.seed-random"),
    value: choice.seed,
    oninput: (event) => {
      choice.seed = event.target.value;
      keepInAddress("seed", choice.seed);
    },
  });
}

/**
 * A labelled row with a text field at its end.
 * @param {string} id
 * @param {string} label
 * @param {string} about
 * @param {import("../../core/dom.js").Attributes} attributes
 */
export function fieldRow(id, label, about, attributes) {
  return h(
    "div",
    { class: "setup-row" },
    h(
      "div",
      { class: "row-words" },
      h("label", { class: "row-label", for: id }, label),
      h("span", { class: "row-about", id: `${id}-about` }, about),
    ),
    h("input", { id, class: "field", autocomplete: "off", "aria-describedby": `${id}-about`, ...attributes }),
  );
}
