/** The form that every kind of new game has: expansions, their difficulty, the deal and the button that deals. */

import { h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { remember } from "../../core/storage.js";
import { show } from "../../core/view.js";
import { onLanguageChange, say, term } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { oneAtATime, refusalOf } from "../../ui/attempt.js";
import { choiceOf, optionsOffered, rulesOf, usualRules } from "../../ui/choice.js";
import { switchRow } from "../../ui/controls.js";
import { depthMoons } from "../../ui/depth.js";
import { page } from "../../ui/page.js";
import { expansionPanels } from "./expansions.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Update} from "../../core/view.js" */
/** @import {Difficulty} from "../../transport/types.js" */

/**
 * @typedef {object} Setup What the form holds. The address has the choices too, so a reload keeps them.
 * @property {import("../../ui/choice.js").Choice} choice
 * @property {string} seed
 * @property {boolean} winnable
 * @property {{deal: string, challenge?: string}} sent The sender's result, which holds only for the deal that they sent.
 * @property {Difficulty | null} [difficulty] Null if it could not be had.
 * @property {string} refusal
 *
 * @typedef {object} Form What a screen makes of it.
 * @property {string} title
 * @property {string} [class]
 * @property {string[]} [company] The rule words that seat two players.
 * @property {Child} [first] Comes before the expansions.
 * @property {Child} [options] Rows beside the seed.
 * @property {Child} [expertOptions] More rows, which show only if the expert knows the rules.
 * @property {boolean} [seatsExpert] Whether the computer is to be a player.
 * @property {boolean} [hasNoDeal] It leaves out the seed and the winnable deal.
 * @property {string} submit
 * @property {(game: ReturnType<typeof gameOf>) => Promise<unknown>} start
 */

/** @param {Setup} setup */
const expertKnows = ({ difficulty }) => difficulty?.expert_knows ?? true;

/**
 * @template {object} Own
 * @param {HTMLElement} root
 * @param {import("../../core/router.js").Visit} visit
 * @param {Own} own The screen's own part of the state.
 * @param {(state: Own & Setup, update: Update<Own>) => Form} describe
 */
export function showSetup(root, { query, signal }, own, describe) {
  const [choice, seed] = [choiceOf(query.get("rules") ?? usualRules()), query.get("seed") ?? ""];
  const sent = { deal: `${rulesOf(choice)} ${seed}`, challenge: query.get("result") ?? undefined };
  /** @type {Own & Setup} */
  const state = { ...own, choice, seed, winnable: query.has("winnable"), sent, refusal: "" };
  const form = () => describe(state, (changes) => update(/** @type {Partial<Own & Setup>} */ (changes)));
  /** @type {Update<Setup>} */
  const update = show(root, (_, update) => view(state, update, form(), measure), /** @type {Setup} */ (state));
  let measuring = "";

  async function measure() {
    const rules = rulesOf(state.choice, form().company);
    if (rules === measuring) return;
    measuring = rules;
    const difficulty = await call("show_difficulty", { rules }).catch(() => null);
    if (rules === measuring) update({ difficulty });
  }

  measure();
  onLanguageChange(() => update({ refusal: "" }), signal);
}

/**
 * @param {Setup} setup
 * @param {Form} form
 */
function gameOf(setup, { company }) {
  const { choice, sent } = setup;
  const winnable = setup.winnable && expertKnows(setup);
  const seed = (!winnable && setup.seed.trim()) || undefined;
  const challenge = sent.deal === `${rulesOf(choice)} ${seed}` ? sent.challenge : undefined;
  return { rules: rulesOf(choice, company), seed, winnable, challenge };
}

/** @type {(setup: Setup, update: Update<Setup>, form: Form, measure: () => void) => Child} */
function view(setup, update, form, measure) {
  const { choice, difficulty } = setup;
  const hasExpert = expertKnows(setup);
  const lacksPartner = !hasExpert && form.seatsExpert;
  function onchange() {
    keepInAddress("rules", rulesOf(setup.choice));
    update({ refusal: "" });
    measure();
  }

  const onsubmit = oneAtATime(async () => {
    update({ refusal: "" });
    remember("rules", rulesOf(choice));
    update({ refusal: await refusalOf(form.start(gameOf(setup, form))) });
  });

  return page(
    form.title,
    h(
      "form",
      { class: ["setup", form.class], onsubmit, onchange },
      form.first,
      expansionPanels(choice, (choice) => update({ choice })),
      !hasExpert && h("p", { class: "row-about setup-note" }, say("shell.new.no-expert")),
      h(
        "div",
        { class: "setup-options" },
        optionsOffered(choice).map((word) => optionRow(word, setup, update)),
        form.options,
        hasExpert && form.expertOptions,
        !form.hasNoDeal && dealRows(setup, update),
      ),
      h(
        "div",
        { class: "setup-start" },
        h("p", { class: "page-error", role: "alert" }, lacksPartner ? say("shell.new.no-partner") : setup.refusal),
        h("div", { class: "setup-depth", "aria-live": "polite" }, difficulty && depthMoons(difficulty.measured)),
        h("button", { class: "button gold", disabled: lacksPartner }, form.submit),
      ),
    ),
  );
}

/** @type {(word: string, setup: Setup, update: Update<Setup>) => Child} */
function optionRow(word, { choice }, update) {
  return switchRow({
    id: word,
    label: term(word),
    about: say(`shell.new.about.${word}`),
    checked: choice.includes(word),
    onchange: (on) => update({ choice: on ? [...choice, word] : choice.filter((other) => other !== word) }),
  });
}

/** @type {import("../../core/view.js").View<Setup>} */
function dealRows(setup, update) {
  const winnable = switchRow({
    id: "winnable",
    label: say("shell.new.winnable"),
    about: say("shell.new.winnable-about"),
    checked: setup.winnable,
    onchange(on) {
      keepInAddress("winnable", on ? "1" : "");
      update({ winnable: on });
    },
  });
  const seed = fieldRow("seed", say("shell.new.seed"), say("shell.new.seed-about"), {
    inputmode: "numeric",
    placeholder: say("shell.new.seed-random"),
    value: setup.seed,
    oninput({ target }) {
      keepInAddress("seed", target.value);
      update({ seed: target.value });
    },
  });
  return expertKnows(setup) ? [winnable, !setup.winnable && seed] : [null, seed];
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
