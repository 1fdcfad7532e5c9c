import { fan } from "../../ui/art.js";
import { asked, cards, ruled } from "../outline.js";

export const art = () => [fan("dead-end", "wild-sun")];

export const lesson = { openers: { escape: '.actions [data-key="escape"]' } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "crossroads",
      blocks: [
        "cards",
        { figure: "run", art: cards("blue-sun", "wild-moon", "blue-sun"), arrow: "cards/blue-door" },
        "key",
        "middle",
      ],
    },
    {
      id: "dead-ends",
      blocks: [
        {
          points: [
            { name: "dead-end", term: "dead-end", art: "cards/dead-end" },
            { name: "escape", term: "escape", art: "marks/escape" },
          ],
        },
      ],
    },
  ],
  questions: [
    asked("two-runs", "crossroad"),
    asked("two-crossroads", "crossroad"),
    ruled("anywhere", "crossroad"),
    asked("free-escape", "dead-end"),
    asked("turned-dead-end", "dead-end", "nightmare"),
  ],
  cards: [
    { name: "crossroad", art: cards("wild-sun", "wild-moon", "wild-key"), see: ["crossroads"] },
    { name: "dead-end", art: cards("dead-end"), see: ["dead-ends"] },
  ],
};
