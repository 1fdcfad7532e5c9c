/** The rules' first page: the search, and until something is typed, every topic and card. */

import { h } from "../../core/dom.js";
import { say, term } from "../../core/words.js";
import { emblem, icon } from "../../ui/art.js";
import { cardLinks, tag } from "./drawing.js";
import { WORD } from "./search.js";
import { addressOf, rulesIndex, TOPICS, wordsOf } from "./topics.js";

/** @import {Passage, Topic} from "./topics.js" */

const SHORTEST_QUESTION = 3;
const CARDS = TOPICS.flatMap(({ rules }) => rules.cards ?? []);

/**
 * @param {string} typed
 * @param {(typed: string) => void} search
 */
export function contentsPage(typed, search) {
  const answer = typed.trim().length < SHORTEST_QUESTION ? null : rulesIndex().find(typed);
  const found = answer?.entries;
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
    h("div", { class: "rules-shown" }, answer ? results(answer) : overview()),
  );
}

/** @param {{entries: (Passage & {topic: Topic})[], matches: (text: string) => boolean}} answer */
function results({ entries, matches }) {
  const cards = CARDS.filter(({ name }) => matches(term(name)));
  const rows = entries.map((entry) => result(entry, matches));
  return [rows.length > 0 && h("ul", { class: "rules-results" }, rows), cards.length > 0 && cardLinks(cards)];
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

/**
 * @param {Passage & {topic: Topic}} entry
 * @param {(text: string) => boolean} matches
 */
function result({ id, title = "", text, mark, why, topic }, matches) {
  const lit = (/** @type {string} */ words) =>
    words.split(WORD).map((piece) => (matches(piece) ? h("mark", null, piece) : piece));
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
