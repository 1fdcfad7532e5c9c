/** The position editor. The application tells it each key and what that takes, and says what is wrong. */

import { h } from "../../core/dom.js";
import { loadStyles } from "../../core/files.js";
import { keepInAddress } from "../../core/router.js";
import { show } from "../../core/view.js";
import { onLanguageChange, say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt, oneAtATime } from "../../ui/attempt.js";
import { choiceOf, rulesOf, usualRules } from "../../ui/choice.js";
import { button, iconButton } from "../../ui/controls.js";
import { EXPANSIONS, nameRules } from "../../ui/expansions.js";
import { page } from "../../ui/page.js";
import { openSheet } from "../../ui/sheet.js";
import { levelControl } from "../setup/expansions.js";
import { linesOf, PILE_BREAK, readDraft, writeDraft } from "./draft.js";
import { keyName, place, tidied } from "./places.js";
import { tileGrid } from "./tiles.js";

/** @import {CheckedPosition, PositionKey} from "../../transport/types.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Child} from "../../core/dom.js" */

/**
 * @typedef {object} Editor
 * @property {Draft} draft
 * @property {Draft[]} earlier
 * @property {string} chosen The key that a tile adds to.
 * @property {{rules: string, keys: PositionKey[]}} form
 * @property {CheckedPosition} checked It and the form follow the draft as the application answers.
 *
 * @typedef {object} Use What a screen makes of it.
 * @property {() => {title: string, label: string}} words The label is the gold button's.
 * @property {(record: string) => Promise<unknown>} start Gets a possible position, as a record with no seed.
 * @property {(rules: string) => Child} [tools] Buttons beside the rules.
 *
 * @typedef {object} Actions
 * @property {(draft: Draft) => void} change
 * @property {() => void} undo
 * @property {(name: string) => void} choose
 * @property {() => Promise<unknown>} begin
 */

/** @type {(key: string, values?: Record<string, unknown>) => string} */
const sayEditor = (key, values) => say(`position.editor.${key}`, values);

/**
 * The position lives in the address, as a record's lines under `position`, so a reload or Back keeps it.
 * @param {HTMLElement} root
 * @param {import("../../core/router.js").Visit} visit
 * @param {Use} use
 */
export async function showEditor(root, { query, signal }, use) {
  await loadStyles(["table/table.css", "features/positions/positions.css"]);
  const draft = readDraft(query.get("position") ?? "", query.get("rules") ?? usualRules());
  /** @type {Editor} */
  const editor = { draft, earlier: [], chosen: "hand", ...(await check(draft)) };
  /** @type {Promise<unknown>} Truthy once the draft as it stands is checked. */
  let checking = Promise.resolve(true);

  function recheck(asked = editor.draft) {
    const checkIfCurrent = async () => {
      if (asked !== editor.draft) return;
      const { form, checked } = await check(asked, editor.form);
      update({ form, checked, chosen: form.keys.some(({ name }) => name === editor.chosen) ? editor.chosen : "hand" });
      return true;
    };
    checking = checking.then(() => attempt(checkIfCurrent));
    return checking;
  }

  /** @type {(draft: Draft, earlier: Draft[]) => void} */
  function turnTo(draft, earlier) {
    keepInAddress("position", writeDraft(draft));
    update({ draft, earlier });
    recheck();
  }

  /** @type {Actions} */
  const actions = {
    change: (draft) => turnTo(draft, [...editor.earlier, editor.draft]),
    undo: () => editor.earlier.length && turnTo(editor.earlier[editor.earlier.length - 1], editor.earlier.slice(0, -1)),
    choose(chosen) {
      update({ chosen });
      root.querySelector(".place[data-chosen]")?.scrollIntoView({ block: "nearest" });
    },
    async begin() {
      if (!(await checking) && !(await recheck())) return;
      if (editor.checked.record) return use.start(editor.checked.record);
      const faulty = faultyKey(editor);
      if (faulty && faulty.shape !== "number") actions.choose(faulty.name);
    },
  };
  const update = show(root, () => view(editor, actions, use), editor);
  // The application words the fault.
  onLanguageChange(recheck, signal);
}

/**
 * @param {Draft} draft
 * @param {Editor["form"]} [known]
 */
async function check({ rules, position }, known) {
  const { keys } = known?.rules === rules ? known : await call("show_position_form", { rules });
  const names = keys.map(({ name }) => name);
  return { form: { rules, keys }, checked: await call("check_position", { rules, entries: linesOf(position, names) }) };
}

/** @param {Editor} editor */
const faultyKey = ({ form, checked }) => form.keys.find(({ name }) => name === checked.fault?.key);

/** @type {(draft: Draft, name: string, words: string[]) => Draft} */
const withWords = (draft, name, words) => ({ ...draft, position: { ...draft.position, [name]: words } });

/** @type {(editor: Editor, actions: Actions, use: Use) => Child} */
function view(editor, actions, use) {
  const { draft, earlier, chosen, form, checked } = editor;
  const { title, label } = use.words();
  const chooseRules = () => openRulesSheet(form.rules, (rules) => actions.change({ ...editor.draft, rules }));
  const tools = [
    button(h("span", null, nameRules(form.rules)), chooseRules, { icon: "settings" }),
    use.tools?.(draft.rules),
    iconButton("trash", sayEditor("clear"), () => actions.change({ ...draft, position: {} })),
  ];
  const places = form.keys.map((key) =>
    place({
      key,
      rules: form.rules,
      words: draft.position[key.name] ?? [],
      isChosen: key.name === chosen,
      isFaulty: key.name === checked.fault?.key,
      onchoose: () => actions.choose(key.name),
      onchange: (words) => actions.change(withWords(draft, key.name, words)),
    }),
  );
  const go = { type: "button", class: "button gold", id: "editor-start", "aria-disabled": Boolean(checked.fault) };
  const ways = [
    iconButton("undo", sayEditor("undo"), actions.undo, { "aria-disabled": !earlier.length }),
    h("button", { ...go, onclick: oneAtATime(actions.begin) }, label),
  ];
  return page(
    title,
    h(
      "div",
      { class: "editor" },
      h(
        "div",
        { class: "editor-table" },
        h("div", { class: "editor-tools" }, tools),
        h("div", { class: "editor-places" }, places),
      ),
      h(
        "div",
        { class: "editor-palette" },
        palette(editor, actions),
        status(editor),
        h("div", { class: "editor-actions" }, ways),
      ),
    ),
  );
}

/** @type {(editor: Editor, actions: Actions) => Child} */
function palette({ draft, chosen, form, checked }, { change, choose }) {
  const key = form.keys.find(({ name }) => name === chosen) ?? form.keys[0];
  /** @param {string} word */
  function onpick(word) {
    change(withWords(draft, key.name, tidied([...(draft.position[key.name] ?? []), word])));
    choose(key.name);
  }
  const newPile = key.shape === "piles" && button(sayEditor("new-pile"), () => onpick(PILE_BREAK), { kind: "plain" });
  return h(
    "div",
    { key: key.name },
    h("div", { class: "editor-palette-head" }, h("h2", null, sayEditor("add-to", { place: keyName(key) })), newPile),
    tileGrid({ rules: form.rules, words: key.words, onpick, copiesOf: (word) => checked.left[word] }),
  );
}

/** @param {Editor} editor */
function status(editor) {
  const [{ fault, deck }, faulty] = [editor.checked, faultyKey(editor)];
  return h(
    "p",
    { class: "editor-status", role: "status", "data-faulty": Boolean(fault) },
    faulty && h("b", null, `${keyName(faulty)}. `),
    fault ? fault.text : sayEditor("possible", { count: deck }),
  );
}

/**
 * @param {string} rules
 * @param {(rules: string) => void} onchange
 */
function openRulesSheet(rules, onchange) {
  /** @type {import("../../core/view.js").View<{choice: string[]}>} */
  const content = ({ choice }, update) => [
    EXPANSIONS.map((expansion) =>
      h(
        "div",
        { class: "editor-expansion" },
        h("h3", null, say(`shell.new.${expansion.name}`)),
        levelControl(expansion, choice, (choice) => {
          update({ choice });
          onchange(rulesOf(choice));
        }),
      ),
    ),
    button(sayEditor("done"), () => sheet.close(), { kind: "gold" }),
  ];
  const sheet = openSheet(sayEditor("rules"), content, { state: { choice: choiceOf(rules) } });
}
