/** The rules: a card's page, a topic's, or the contents with the search. `#PART` opens the topic that has that part. */

import { h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { page } from "../../ui/page.js";
import { cardPage } from "./card.js";
import { contentsPage } from "./contents.js";
import { followPartInView, topicPage } from "./topic.js";
import { TOPICS } from "./topics.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export function mount(root, { query, hash, signal }) {
  const topic =
    TOPICS.find(({ name }) => name === query.get("topic")) ??
    TOPICS.find(({ rules }) => rules.parts.some(({ id }) => id === hash));
  if (topic) keepInAddress("topic", topic.name);
  const update = show(root, view, { card: query.get("card"), topic, typed: query.get("q") ?? "", inView: "" });
  followPartInView(root, signal, (inView) => update({ inView }));
}

/** @type {import("../../core/view.js").View<{card: string | null, topic?: (typeof TOPICS)[number], typed: string, inView: string}>} */
function view({ card, topic, typed, inView }, update) {
  /** @param {string} text */
  function search(text) {
    keepInAddress("q", text);
    update({ typed: text });
  }
  return page(
    say("shell.home.rules"),
    cardPage(card) ?? (topic ? topicPage(topic, inView) : contentsPage(typed, search)),
    h("p", { class: "rules-credit" }, say("guide.credit")),
  );
}
