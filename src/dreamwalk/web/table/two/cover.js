import { findAll, h } from "../../core/dom.js";
import { show } from "../../core/view.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { notice } from "../../ui/page.js";
import { forgetAnnouncements } from "../../ui/toast.js";
import { tell } from "../wording.js";
import { seatName } from "./seats.js";

/**
 * What one device shows between two hidden hands. The page has been sent no card yet.
 * @param {HTMLElement} root
 * @param {import("../../transport/live.js").LiveTable} live
 */
export function showCover(root, live) {
  const seat = live.table.cover ?? 0;
  const lift = oneAtATime(() => live.uncover(seat));
  const walker = seat ? "table/walker-partner" : "scenes/walker";
  // What was read aloud to the last player may name their cards.
  forgetAnnouncements();
  show(root, () => {
    const art = h(
      "div",
      { class: "cover-art" },
      [0, 1, 2].map(() => picture("cards/back")),
      h("span", null, picture(walker)),
    );
    const words = { art, title: tell("two.turn-of", { name: seatName(live.table, seat) }), text: tell("cover.about") };
    const button = h("button", { class: "button gold cover-lift", onclick: lift }, tell("cover.lift"));
    return h("div", { key: "cover", class: "cover page" }, notice(words, button));
  });
  for (const heading of findAll(root, "h1")) {
    heading.tabIndex = -1;
    heading.focus();
  }
}
