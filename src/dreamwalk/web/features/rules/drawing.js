/** How the rules' blocks and passages look. */

import { h } from "../../core/dom.js";
import { say, term } from "../../core/words.js";
import { GUIDES } from "../../modules/index.js";
import { icon, picture } from "../../ui/art.js";
import { passagesIn } from "./topics.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Block, CardPage, Part} from "../../modules/outline.js" */
/** @import {Passage, Topic} from "./topics.js" */

/**
 * @param {Part} part
 * @param {Block} block
 * @param {string} [only] The one point to show.
 */
export function drawBlock(part, block, only) {
  const passages = passagesIn(part, block);
  const [first] = passages;
  const anchor = { id: first.id, tabindex: -1 };
  if (typeof block === "string") return h("p", anchor, first.text);
  if ("note" in block) return h("div", { ...anchor, class: "rules-note" }, tag(block.mark), body(first));
  if ("figure" in block) {
    const pictures = [block.art.map(drawing), block.arrow && [icon("next"), drawing(block.arrow)]];
    return h("figure", anchor, h("div", { class: "rules-row" }, pictures), h("figcaption", null, first.text));
  }
  return h("ul", { class: "rules-points" }, passages.filter(({ id }) => !only || id === only).map(point));
}

/** @param {Passage} passage */
function point(passage) {
  const { id, art, title, mark } = passage;
  const words = h("div", null, h("h3", null, title), mark && tag(mark), body(passage));
  return h("li", { id, tabindex: -1 }, art && drawing(art), words);
}

/** @param {[Topic, Passage][]} questions */
export function drawQuestions(questions) {
  const items = questions.map(([{ source }, one]) =>
    h("li", { id: one.id, tabindex: -1 }, h("h3", null, one.title), body(one), tag(one.mark ?? source)),
  );
  return items.length > 0 && panel("questions", say("guide.questions"), h("ul", { class: "rules-questions" }, items));
}

/** @type {(id: string, title: string, ...content: Child[]) => Child} */
export const panel = (id, title, ...content) =>
  h("section", { id, class: "page-panel rules-part", tabindex: -1 }, h("h2", null, title), content);

/** @param {Passage} passage */
function body({ text, why }) {
  return [h("p", null, text), why && h("p", { class: "rules-why" }, say("guide.why", { reason: why }))];
}

/** @param {Passage["mark"] | Topic["source"]} mark */
export function tag(mark) {
  return mark && h("span", { class: "rules-tag", "data-mark": mark }, say(`guide.mark.${mark}`));
}

/** @param {CardPage[]} cards */
export function cardLinks(cards) {
  const links = cards.map(({ name, art }, at) =>
    h("li", null, h("a", { href: `/rules?card=${name}` }, drawing(art[at % art.length]), term(name, "Nom"))),
  );
  return h("ul", { class: "rules-gallery" }, links);
}

/** @param {string} path */
export function drawing(path) {
  const [kind] = path.split("/");
  if (["marks", "icons"].includes(kind)) return icon(path);
  // A module's own folder of drawings holds tiles.
  return picture(path, { class: `rules-${kind in GUIDES ? "tile" : kind}`, loading: "lazy" });
}
