/** One topic of the rules. Each part has an anchor, so the table can open the one that matters. */

import { findAll, h } from "../../core/dom.js";
import { canSay, say } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { startLesson } from "../../ui/starting.js";
import { cardLinks, drawBlock, drawQuestions, panel } from "./drawing.js";
import { questionsOf, wordsOf } from "./topics.js";

/**
 * @param {import("./topics.js").Topic} topic
 * @param {string} inView The id of the part that is being read.
 */
export function topicPage(topic, inView) {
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
      places.map(([id, label]) =>
        h("li", null, h("a", { href: `#${id}`, "aria-current": id === inView ? "true" : null }, label)),
      ),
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
  return h("div", { class: "rules" }, contents, text);
}

/**
 * Reports each part of a topic that comes into view, and keeps its link in sight.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(id: string) => void} mark
 */
export function followPartInView(root, signal, mark) {
  const observer = new IntersectionObserver(
    (entries) => {
      const seen = entries.findLast((entry) => entry.isIntersecting);
      if (!seen) return;
      mark(seen.target.id);
      const [contents, link] = findAll(root, ".rules-contents, .rules-contents [aria-current]");
      if (!link) return;
      contents.scrollLeft = link.offsetLeft - (contents.clientWidth - link.offsetWidth) / 2;
      contents.scrollTop = link.offsetTop - (contents.clientHeight - link.offsetHeight) / 2;
    },
    { rootMargin: "-25% 0px -74% 0px" },
  );
  for (const one of findAll(root, ".rules .rules-part")) observer.observe(one);
  signal.addEventListener("abort", () => observer.disconnect());
}
