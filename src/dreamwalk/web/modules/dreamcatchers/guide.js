import { picture } from "../../ui/art.js";
import { asked, cards, ruled, ruling } from "../outline.js";

export const art = () => [picture("cards/lost-dream"), picture("table/catcher-holding")];

export const lesson = { sights: { catchers: ".catchers" }, openers: { "failsafe 2": ".catchers-row" } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "dreamcatchers",
      blocks: [
        {
          points: [
            { name: "lost-dream", term: "lost-dream", art: "cards/lost-dream" },
            { name: "catcher", term: "catcher", art: "table/catcher-holding" },
            { name: "overload", term: "overload", art: "table/catcher-lost" },
          ],
        },
        ruling("every-pile"),
      ],
    },
    {
      id: "freeing",
      blocks: [
        {
          points: [
            { name: "free", art: "table/catcher-empty", mark: "one-source" },
            { name: "failsafe", term: "failsafe", art: "table/failsafe", mark: "one-source" },
            { name: "reclaim", art: "cards/green-door", mark: "one-source" },
          ],
        },
      ],
    },
  ],
  questions: [
    asked("one-catcher", "lost-dream", "catcher"),
    asked("discard-lost-dream", "lost-dream"),
    asked("first-deal", "catcher"),
    ruled("premonition-frees", "catcher"),
  ],
  cards: [
    { name: "lost-dream", art: cards("lost-dream"), see: ["dreamcatchers"] },
    { name: "catcher", art: ["table/catcher-holding", "table/catcher-empty"], see: ["dreamcatchers", "freeing"] },
    { name: "failsafe", art: ["table/failsafe"], see: ["freeing.failsafe"] },
  ],
};
