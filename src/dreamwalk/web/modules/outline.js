/**
 * What the rules are made of. A part's words are under `guide.PART` in the catalog: its `title` and `short` title, a
 * paragraph for each name in `blocks`, a figure's caption, and for each point its text and (unless a term names it)
 * `NAME-title`. A ruling has its reason under `NAME-why`. A question has `title`, `text` and `why` in `guide.ask.NAME`.
 *
 * @typedef {"ruling" | "one-source"} Mark
 * @typedef {{figure: string, art: string[], arrow?: string}} Figure With `arrow`, the pictures lead to that one.
 * @typedef {{name: string, art: string, term?: string, text?: string, mark?: Mark}} Point Points may share a `text`.
 * @typedef {string | {note: string, mark: Mark} | Figure | {points: Point[]}} Block
 * @typedef {{id: string, blocks: Block[]}} Part
 * @typedef {{name: string, cards: string[], mark?: Mark}} Question It shows on the pages of these cards too.
 * @typedef {{name: string, art: string[], see: string[]}} CardPage `name` is a term; `see` has "PART" or "PART.NAME".
 * @typedef {{parts: Part[], questions?: Question[], cards?: CardPage[]}} Outline
 */

import { COMPONENTS } from "../core/components.js";

export const COLORS = COMPONENTS.colors;

/** @type {(...names: string[]) => string[]} */
export const cards = (...names) => names.map((name) => `cards/${name}`);

/** @type {(kind: string) => string[]} */
export const inEveryColor = (kind) => COLORS.map((color) => `cards/${color}-${kind}`);

/** @type {(art: Record<string, string>) => {points: Point[]}} */
export const points = (art) => ({ points: Object.entries(art).map(([name, path]) => ({ name, art: path })) });

/** @type {(note: string) => Block} */
export const ruling = (note) => ({ note, mark: "ruling" });

/** @type {(note: string) => Block} */
export const oneSource = (note) => ({ note, mark: "one-source" });

/** @type {(name: string, ...cards: string[]) => Question} */
export const asked = (name, ...about) => ({ name, cards: about });

/** @type {(name: string, ...cards: string[]) => Question} */
export const ruled = (name, ...about) => ({ name, cards: about, mark: "ruling" });
