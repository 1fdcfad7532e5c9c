import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { coach } from "./wording.js";

/**
 * The end screen's way to the review.
 * @param {string} id
 */
export function reviewOffer(id) {
  return h(
    "a",
    { class: "ending-onward review-offer answer", href: `/game/${id}/review`, "data-key": "review" },
    icon("hint"),
    h("span", null, h("b", null, coach("review.title")), " ", coach("review.question")),
    icon("next"),
  );
}
