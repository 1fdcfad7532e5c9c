/** A card's page: its faces, the passages that explain it, and the questions about it from every topic. */

import { h } from "../../core/dom.js";
import { say, term } from "../../core/words.js";
import { icon } from "../../ui/art.js";
import { drawBlock, drawing, drawQuestions, panel, tag } from "./drawing.js";
import { addressOf, passagesIn, questionsOf, TOPICS, wordsOf } from "./topics.js";

/** @import {Topic} from "./topics.js" */

/** @param {string | null} name Null comes back if no card has it. */
export function cardPage(name) {
  const topic = TOPICS.find(({ rules }) => rules.cards?.some((card) => card.name === name));
  const card = topic?.rules.cards?.find((one) => one.name === name);
  if (!topic || !card) return null;
  const questions = TOPICS.flatMap((each) =>
    questionsOf(each, card.name).map((one) => /** @type {[Topic, typeof one]} */ ([each, one])),
  );
  return h(
    "div",
    { class: "rules-text rules-card" },
    panel(
      "card",
      term(card.name, "Nom"),
      h("div", { class: "rules-faces" }, card.art.map(drawing)),
      tag(topic.source),
      card.see.map((id) => excerpt(topic, id, card.name)),
    ),
    drawQuestions(questions),
    h(
      "div",
      { class: "button-row" },
      h("a", { class: "button", href: addressOf(topic) }, say("guide.read-on", wordsOf(topic))),
      h("a", { class: "button", href: "/rules" }, icon("search"), say("guide.all")),
    ),
  );
}

/**
 * @param {Topic} topic
 * @param {string} id Of a part or a passage.
 * @param {string} card
 */
function excerpt({ rules }, id, card) {
  return rules.parts.map((part) => {
    if (part.id === id) return part.blocks.map((block) => drawBlock(part, block));
    const block = part.blocks.find((one) => passagesIn(part, one).some((passage) => passage.id === id));
    // The page has the card's name and picture already.
    if (block && id === `${part.id}.${card}`) {
      const own = passagesIn(part, block).filter((passage) => passage.id === id);
      return own.map(({ text, mark }) => h("p", null, text, " ", tag(mark)));
    }
    return block && drawBlock(part, block, id);
  });
}
