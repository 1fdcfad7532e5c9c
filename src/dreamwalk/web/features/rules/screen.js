/** The rules: a card's page, a topic's, or the contents with the search. `#PART` opens the topic that has that part. */

import { h } from "../../core/dom.js";
import { keepInAddress } from "../../core/router.js";
import { say } from "../../core/words.js";
import { showPage } from "../../ui/page.js";
import { cardPage } from "./card.js";
import { contentsPage } from "./contents.js";
import { topicPage } from "./topic.js";
import { TOPICS } from "./topics.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export function mount(root, { query, hash, signal }) {
  const topic =
    TOPICS.find(({ name }) => name === query.get("topic")) ??
    TOPICS.find(({ rules }) => rules.parts.some(({ id }) => id === hash));
  if (topic) keepInAddress("topic", topic.name);
  const page = cardPage(query.get("card")) ?? (topic ? topicPage(topic, signal) : contentsPage(query.get("q") ?? ""));
  showPage(root, say("shell.home.rules"), page, h("p", { class: "rules-credit" }, say("guide.credit")));
}
