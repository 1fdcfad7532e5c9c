import { h } from "../../core/dom.js";
import { tell } from "../drawing.js";
import { tableSheet } from "./sheet.js";

const KEYS = {
  pick: "1 … 9",
  move: "← → Tab",
  press: "Enter",
  play: "P",
  discard: "D",
  ends: "L R",
  undo: "U",
  hint: "H",
  explain: "?",
};

export function openShortcuts() {
  const rows = Object.entries(KEYS).map(([name, keys]) => [
    h("dt", null, h("kbd", null, keys)),
    h("dd", null, tell(`shortcuts.${name}`)),
  ]);
  tableSheet(tell("shortcuts.title"), h("dl", { class: "sheet-shortcuts" }, rows));
}
