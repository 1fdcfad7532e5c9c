/** The position editor. The application tells it each key and what that takes, and says what is wrong. */

import { here } from "../../core/address.js";
import { fill, h, set } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { loadStyles } from "../../core/styles.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { attempt, oneAtATime } from "../../ui/attempt.js";
import { usualRules } from "../../ui/choice.js";
import { button, iconButton } from "../../ui/controls.js";
import { nameRules } from "../../ui/expansions.js";
import { linesOf, PILE_BREAK, readDraft, writeDraft } from "./draft.js";
import { keyName, place, tidied } from "./places.js";
import { openRulesSheet } from "./rules-sheet.js";
import { tileGrid } from "./tiles.js";

/** @import {CheckedPosition, PositionKey} from "../../transport/types.js" */
/** @import {Draft} from "./draft.js" */

/** @type {(key: string, values?: Record<string, unknown>) => string} */
const sayEditor = (key, values) => say(`position.editor.${key}`, values);

/**
 * The position lives in the address, as a record's lines under `position`, so a reload or Back keeps it.
 * @param {object} use
 * @param {string} use.label For the gold button.
 * @param {(record: string) => Promise<unknown>} use.start Gets a possible position, as a record with no seed.
 * @param {(rules: () => string) => import("../../core/dom.js").Child} [use.tools] Buttons beside the rules.
 */
export async function positionEditor({ label, start, tools }) {
  const { searchParams: query } = here();
  let draft = readDraft(query.get("position") ?? "", query.get("rules") ?? usualRules());
  /** @type {Draft[]} */
  const earlier = [];
  /** @type {CheckedPosition | undefined} */
  let checked;
  let checking = Promise.resolve();
  let form = { rules: "", places: /** @type {ReturnType<typeof place>[]} */ ([]) };
  let chosen = "hand";
  /** @type {ReturnType<typeof tileGrid>} */
  let grid;

  const [rulesName, list, palette] = [h("span"), h("div", { class: "editor-places" }), h("div")];
  const status = h("p", { class: "editor-status", role: "status" });
  const undo = iconButton("undo", sayEditor("undo"), () => earlier.length && show(earlier.pop() ?? draft));
  const clear = iconButton("trash", sayEditor("clear"), () => change({ ...draft, position: {} }));
  const chooseRules = () => openRulesSheet(form.rules, (rules) => change({ ...draft, rules }));
  const go = button(label, oneAtATime(begin), { kind: "gold", id: "editor-start" });

  /** @param {Draft} next */
  function change(next) {
    earlier.push(draft);
    show(next);
  }

  /** @type {(name: string, words: string[]) => void} */
  const put = (name, words) => change({ ...draft, position: { ...draft.position, [name]: words } });

  /** @param {Draft} next */
  function show(next) {
    draft = next;
    keepInAddress("position", writeDraft(draft));
    render();
    checking = checking.then(() => attempt(() => check(next)));
  }

  /** @param {Draft} asked */
  async function check(asked) {
    if (asked !== draft) return;
    checked = undefined;
    const { rules, position } = asked;
    if (rules !== form.rules) layOut(rules, (await call("show_position_form", { rules })).keys);
    const names = form.places.map(({ key }) => key.name);
    checked = await call("check_position", { rules, entries: linesOf(position, names) });
    render();
  }

  /**
   * @param {string} rules
   * @param {PositionKey[]} keys
   */
  function layOut(rules, keys) {
    const places = keys.map((key) =>
      place(key, rules, { onchoose: () => choose(key.name), onchange: (words) => put(key.name, words) }),
    );
    form = { rules, places };
    rulesName.textContent = nameRules(rules);
    list.replaceChildren(...places.map(({ element }) => element));
    choose(placeOf(chosen) ? chosen : "hand");
  }

  /** @param {string} name */
  function placeOf(name) {
    return form.places.find(({ key }) => key.name === name);
  }

  /** @param {string} name */
  function choose(name) {
    const { key, element } = placeOf(name) ?? form.places[0];
    const reveal = () => element.scrollIntoView({ block: "nearest" });
    /** @param {string} word */
    const onpick = (word) => {
      put(name, tidied([...(draft.position[name] ?? []), word]));
      reveal();
    };
    chosen = name;
    grid = tileGrid({ rules: form.rules, words: key.words, onpick });
    const newPile = key.shape === "piles" && button(sayEditor("new-pile"), () => onpick(PILE_BREAK), { kind: "plain" });
    const heading = h("h2", null, sayEditor("add-to", { place: keyName(key) }));
    fill(palette, h("div", { class: "editor-palette-head" }, heading, newPile), grid.element);
    render();
    reveal();
  }

  function render() {
    set(undo, { "aria-disabled": !earlier.length });
    for (const { key, render } of form.places)
      render(draft.position[key.name] ?? [], {
        isChosen: key.name === chosen,
        isFaulty: key.name === checked?.fault?.key,
      });
    if (!checked) return;
    const { fault, deck, left } = checked;
    const faulty = fault && placeOf(fault.key);
    grid.count((word) => left[word]);
    set(go, { "aria-disabled": Boolean(fault) });
    set(status, { "data-faulty": Boolean(fault) });
    const where = faulty && h("b", null, `${keyName(faulty.key)}. `);
    fill(status, fault ? [where, fault.text] : sayEditor("possible", { count: deck }));
  }

  async function begin() {
    await checking;
    if (!checked) await check(draft);
    if (checked?.record) return start(checked.record);
    const faulty = placeOf(checked?.fault?.key ?? "");
    if (faulty && faulty.key.shape !== "number") choose(faulty.key.name);
  }

  await Promise.all([loadStyles("/static/table/table.css"), loadStyles("/static/features/positions/positions.css")]);
  await check(draft);
  return h(
    "div",
    { class: "editor" },
    h(
      "div",
      { class: "editor-table" },
      h(
        "div",
        { class: "editor-tools" },
        button(rulesName, chooseRules, { icon: "settings" }),
        tools?.(() => draft.rules),
        clear,
      ),
      list,
    ),
    h("div", { class: "editor-palette" }, palette, status, h("div", { class: "editor-actions" }, undo, go)),
  );
}
