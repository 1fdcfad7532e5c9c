/** The study board's sheet: every move with its worth and reason, a deeper look, and the lines tried so far. */

import { h } from "../../core/dom.js";
import { recall, remember } from "../../core/storage.js";
import { capital, sentences } from "../../core/words.js";
import { closing, section, tableSheet } from "../../table/sheets/sheet.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { attempt } from "../../ui/attempt.js";
import { button, switchRow } from "../../ui/controls.js";
import { principleLink } from "../coach/sides.js";
import { named, percent, said } from "../coach/wording.js";
import { deeperLook } from "./deeper.js";
import { sayStudy } from "./wording.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Controller} from "../../table/types.js" */
/** @import {Hint, Line} from "../../transport/types.js" */

/** @param {Controller} controller */
export async function openMoves(controller) {
  const { id: game, version, view, gestures } = controller.table;
  const [hint, { lines }] = await Promise.all([
    view.legal.length ? call("rank_moves", { game, version }) : null,
    call("show_lines", { game }),
  ]);
  if (version !== controller.table.version || controller.signal.aborted) return;
  const take = (/** @type {number | null} */ line) =>
    closing(() => attempt(() => controller.live.change("take_line", { version, line })));
  const play = (/** @type {string[]} */ moves) =>
    closing(() => controller.act({ key: "line", label: "", moves }, { chosen: true }));
  /** @type {import("../../core/view.js").View<import("./deeper.js").Look>} */
  const content = (look, update) => [
    hint && section(sayStudy("ranked"), ranking(hint, play), principleLink(hint.principle)),
    hint && section(sayStudy("deeper.title"), deeperLook({ game, version }, look, update)),
    section(
      sayStudy("lines.title"),
      lines.length > 0 &&
        h(
          "ol",
          { class: "study-rows study-lines" },
          lines.map((line, at) => lineRow(line, take(at))),
        ),
      lines.length < 2 && h("p", { class: "row-about" }, sayStudy("lines.none")),
      gestures > 0 && button(sayStudy("lines.start"), take(null), { icon: "first", id: "to-start" }),
    ),
    switchRow({
      id: "names-cards",
      label: sayStudy("choose"),
      about: sayStudy("choose-about"),
      checked: recall("namesCards") === true,
      onchange: (on) => {
        remember("namesCards", on);
        update();
      },
    }),
  ];
  /** @type {import("./deeper.js").Look} */
  const look = { trials: null, asking: null };
  tableSheet(sayStudy("moves"), content, { state: look, onclose: () => look.asking?.abort() });
}

/**
 * @param {{art?: Child, name: string, note: string, worth: string, isMarked: boolean}} parts
 * @param {(event: any) => void} onclick
 */
function row({ art, name, note, worth, isMarked }, onclick) {
  const words = h("span", null, h("span", { class: "serif" }, capital(name)), h("small", null, note));
  return h(
    "li",
    null,
    h("button", { class: ["study-row", isMarked && "marked"], onclick }, art, words, h("b", null, worth)),
  );
}

/**
 * @param {Hint} hint
 * @param {(moves: string[]) => (event: any) => void} play
 */
function ranking({ options, afterward }, play) {
  const rows = options.map((option, rank) => {
    const { decision, reason, is_equal } = option;
    const art = picture(`cards/${decision.picture ?? "back"}`, { class: "coach-card" });
    const note = sentences(said(reason), !rank && said(afterward));
    const worth = `${is_equal ? "★ " : ""}${percent(option.chance)}`;
    return row({ art, name: named(decision), note, worth, isMarked: is_equal }, play(decision.moves));
  });
  return h("ol", { class: "study-rows study-ranking" }, rows);
}

/**
 * @param {Line} line
 * @param {(event: any) => void} take
 */
function lineRow({ course: { opening, turn, chance, result }, is_on_table }, take) {
  const notes = [
    result ? sayStudy(`lines.${result}`) : sayStudy("lines.until", { turn }),
    is_on_table && sayStudy("lines.on-table"),
  ];
  const name = opening.map(said).join("; ");
  return row({ name, note: notes.filter(Boolean).join(" · "), worth: percent(chance), isMarked: is_on_table }, take);
}
