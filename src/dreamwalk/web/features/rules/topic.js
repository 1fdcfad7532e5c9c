/** One topic of the rules. Each part has an anchor, so the table can open the one that matters. */

import { h } from "../../core/dom.js";
import { canSay, say } from "../../core/words.js";
import { startLesson } from "../../lessons/starting.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { cardLinks, drawBlock, drawQuestions, panel } from "./drawing.js";
import { questionsOf, wordsOf } from "./topics.js";

/**
 * @param {import("./topics.js").Topic} topic
 * @param {AbortSignal} signal
 */
export function topicPage(topic, signal) {
  const { name, source, rules } = topic;
  const parts = rules.parts.map((part) =>
    panel(
      part.id,
      say(`guide.${part.id}.title`),
      part.blocks.map((block) => drawBlock(part, block)),
    ),
  );
  const questions = drawQuestions(questionsOf(topic).map((one) => [topic, one]));
  const places = [
    ...rules.parts.map(({ id }) => [id, say(`guide.${id}.short`)]),
    ...(questions ? [["questions", say("guide.questions")]] : []),
  ];
  const contents = h(
    "nav",
    { class: "rules-contents", "aria-label": say("guide.contents") },
    h("a", { href: "/rules", class: "rules-all" }, icon("search"), say("guide.all")),
    h("p", null, wordsOf(topic).title),
    h(
      "ul",
      null,
      places.map(([id, label]) => h("li", null, h("a", { href: `#${id}` }, label))),
    ),
  );
  const text = h(
    "div",
    { class: "rules-text" },
    source && h("p", { class: "rules-source" }, say(`guide.source.${source}`)),
    parts,
    questions,
    rules.cards && cardLinks(rules.cards),
    canSay(`lessons.${name}.title`) &&
      button(
        say("guide.lesson"),
        oneAtATime(() => startLesson(name)),
        { kind: "gold" },
      ),
  );
  markPartInView(contents, questions ? [...parts, questions] : parts, signal);
  return h("div", { class: "rules" }, contents, text);
}

/**
 * @param {HTMLElement} contents
 * @param {HTMLElement[]} parts
 * @param {AbortSignal} signal
 */
function markPartInView(contents, parts, signal) {
  const observer = new IntersectionObserver(
    (entries) => {
      const seen = entries.findLast((entry) => entry.isIntersecting);
      if (!seen) return;
      for (const link of contents.querySelectorAll("a")) {
        link.ariaCurrent = link.href.endsWith(`#${seen.target.id}`) ? "true" : null;
        if (!link.ariaCurrent) continue;
        contents.scrollLeft = link.offsetLeft - (contents.clientWidth - link.offsetWidth) / 2;
        contents.scrollTop = link.offsetTop - (contents.clientHeight - link.offsetHeight) / 2;
      }
    },
    { rootMargin: "-25% 0px -74% 0px" },
  );
  for (const one of parts) observer.observe(one);
  signal.addEventListener("abort", () => observer.disconnect());
}
