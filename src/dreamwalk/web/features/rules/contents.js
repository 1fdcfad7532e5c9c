/** The rules' first page: the search, and until something is typed, every topic and card. */

import { h } from "../../core/dom.js";
import { say, term } from "../../core/words.js";
import { emblem, icon } from "../../ui/art.js";
import { cardLinks, tag } from "./drawing.js";
import { Query, WORD } from "./search.js";
import { addressOf, passagesIn, questionsOf, TOPICS, wordsOf } from "./topics.js";

/** @import {Passage, Topic} from "./topics.js" */

const CARDS = TOPICS.flatMap(({ rules }) => rules.cards ?? []);

/**
 * @param {string} typed
 * @param {(typed: string) => void} search
 */
export function contentsPage(typed, search) {
  const query = new Query(typed, say("guide.search.skip"));
  const found = query.words.length > 0 && query.find(TOPICS.flatMap(entriesOf));
  const summary =
    found && (found.length ? say("guide.search.found", { count: found.length }) : say("guide.search.none"));
  const field = h("input", {
    id: "search",
    type: "search",
    class: "field",
    value: typed,
    autocomplete: "off",
    placeholder: say("guide.search.example"),
    "aria-label": say("guide.search.label"),
    oninput: (event) => search(event.target.value),
  });
  return h(
    "div",
    { class: "rules-home" },
    h("div", { class: "rules-search", role: "search" }, icon("search"), field),
    h("p", { class: "rules-status", role: "status" }, summary),
    h("div", { class: "rules-shown" }, found ? results(found, query) : overview()),
  );
}

/**
 * @param {(Passage & {topic: Topic})[]} found
 * @param {Query} query
 */
function results(found, query) {
  const cards = query.find(CARDS.map((card) => ({ ...card, text: term(card.name) })));
  const rows = found.map((entry) => result(entry, query));
  return [cards.length > 0 && cardLinks(cards), rows.length > 0 && h("ul", { class: "rules-results" }, rows)];
}

function overview() {
  const editions = [...new Set(TOPICS.map(({ edition }) => edition))];
  return [
    editions.map((edition) => [
      edition > 0 && h("h2", null, say(`guide.chapter.${edition}`)),
      h("ul", { class: "rules-topics" }, TOPICS.filter((topic) => topic.edition === edition).map(topicLink)),
    ]),
    h("h2", null, say("guide.every-card")),
    cardLinks(CARDS),
  ];
}

/** @param {Topic} topic */
function topicLink(topic) {
  const { title, about } = wordsOf(topic);
  const words = [h("span", { class: "row-label" }, title), h("span", { class: "row-about" }, about)];
  const link = h(
    "a",
    { class: "page-panel", href: addressOf(topic) },
    emblem(topic.art()),
    h("span", { class: "row-words" }, words),
  );
  return h("li", null, link);
}

/** @param {Topic} topic */
function entriesOf(topic) {
  const inParts = topic.rules.parts.flatMap((part) =>
    part.blocks
      .flatMap((block) => passagesIn(part, block))
      .map((passage) => ({ ...passage, title: passage.title ?? say(`guide.${part.id}.title`) })),
  );
  return [...questionsOf(topic), ...inParts].map((passage) => ({ ...passage, topic }));
}

/**
 * @param {Passage & {topic: Topic}} entry
 * @param {Query} query
 */
function result({ id, title = "", text, mark, why, topic }, query) {
  const lit = (/** @type {string} */ words) =>
    words.split(WORD).map((piece) => (query.matches(piece) ? h("mark", null, piece) : piece));
  return h(
    "li",
    null,
    h(
      "a",
      { class: "page-panel", href: addressOf(topic, id) },
      h("span", { class: "row-label" }, lit(title)),
      h("span", null, lit(text)),
      why && h("span", { class: "rules-why" }, say("guide.why", { reason: why })),
      h("span", { class: "row-about" }, tag(mark ?? topic.source), wordsOf(topic).title),
    ),
  );
}
