/** The rules by topic, and each topic's text as passages, which its page, the cards' pages and the search all show. */

import { COMPONENTS } from "../../core/components.js";
import { canSay, language, say, sentences, term } from "../../core/words.js";
import { GUIDES } from "../../modules/index.js";
import { fan, picture } from "../../ui/art.js";
import { BASE } from "./base.js";
import { Index } from "./search.js";

/** @import {Block, Mark, Outline, Part, Point} from "../../modules/outline.js" */

/**
 * @typedef {object} Topic
 * @property {string} name
 * @property {Outline} rules
 * @property {() => import("../../core/dom.js").Child[]} art
 * @property {"printed" | "pieced"} [source] Where its unmarked rules come from.
 * @property {number} edition 0 for what is no expansion.
 *
 * @typedef {object} Passage
 * @property {string} id "PART.NAME"
 * @property {string} text
 * @property {string} [title]
 * @property {string} [art]
 * @property {Mark} [mark]
 * @property {string} [why]
 */

/** @type {Topic[]} */
export const TOPICS = [
  { name: "base", rules: BASE, art: () => [fan("red-sun", "blue-door")], edition: 0, source: "printed" },
  ...COMPONENTS.modules
    .filter(({ name }) => name in GUIDES)
    .map(({ name, edition }) => ({
      name,
      rules: GUIDES[name].rules,
      art: GUIDES[name].art,
      edition,
      source: /** @type {Topic["source"]} */ (edition === 2 ? "pieced" : "printed"),
    })),
  {
    name: "controls",
    rules: { parts: [{ id: "controls", blocks: ["touch", "keys", "auto", "aided"] }] },
    art: () => [picture("scenes/walker")],
    edition: 0,
  },
];

/** @param {Topic} topic */
export function wordsOf({ name, source }) {
  if (source) return { title: term(name), about: term(name, "about") };
  return { title: say(`guide.${name}.title`), about: say(`guide.${name}.about`) };
}

/**
 * @param {Topic} topic
 * @param {string} [anchor]
 */
export function addressOf({ name }, anchor) {
  return `/rules?topic=${name}${anchor ? `#${anchor}` : ""}`;
}

/**
 * @param {Part} part
 * @param {Block} block
 * @returns {Passage[]}
 */
export function passagesIn({ id }, block) {
  /** @type {(point: Omit<Point, "art">) => Passage} */
  const passage = ({ name, text = name, mark }) => ({
    id: `${id}.${name}`,
    text: say(`guide.${id}.${text}`, { name }),
    mark,
    why: mark === "ruling" ? say(`guide.${id}.${name}-why`) : undefined,
  });
  if (typeof block === "string") return [passage({ name: block })];
  if ("note" in block) return [passage({ name: block.note, mark: block.mark })];
  if ("figure" in block) return [passage({ name: block.figure })];
  return block.points.map((point) => ({
    ...passage(point),
    art: point.art,
    title: point.term ? term(point.term, "Nom") : say(`guide.${id}.${point.name}-title`),
  }));
}

/**
 * @param {Topic} topic
 * @param {string} [card] Only those about it.
 * @returns {Passage[]}
 */
export function questionsOf({ rules: { questions = [] } }, card) {
  return questions
    .filter(({ cards }) => !card || cards.includes(card))
    .map(({ name, mark }) => ({
      id: `ask.${name}`,
      title: say(`guide.ask.${name}.title`),
      text: say(`guide.ask.${name}.text`),
      mark,
      why: mark === "ruling" ? say(`guide.ask.${name}.why`) : undefined,
    }));
}

/** @type {Map<string, Index<Passage & {topic: Topic, isBasic: boolean}>>} */
const indexes = new Map();

/** Every passage, to be searched in the language in use. */
export function rulesIndex() {
  const [skip, endings, same] = ["skip", "endings", "same"].map((name) => say(`guide.search.${name}`));
  const index = indexes.get(language()) ?? new Index(TOPICS.flatMap(entriesOf), { skip, endings, same });
  indexes.set(language(), index);
  return index;
}

/** @param {Topic} topic */
function entriesOf(topic) {
  const inParts = topic.rules.parts.flatMap((part) =>
    part.blocks
      .flatMap((block) => passagesIn(part, block))
      .map((passage) => ({ ...passage, title: passage.title ?? titleOf(part), also: titleOf(part) })),
  );
  return [...inParts, ...questionsOf(topic).map((passage) => ({ ...passage, also: "" }))].map((passage) => {
    const key = `guide.also.${passage.id}`;
    const also = sentences(passage.also, canSay(key) && say(key));
    return { ...passage, topic, also, isBasic: topic.name === "base" };
  });
}

/** @param {Part} part */
function titleOf({ id }) {
  return say(`guide.${id}.title`);
}
