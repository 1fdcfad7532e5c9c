import { picture } from "../../ui/art.js";
import { asked, COLORS, ruled, ruling } from "../outline.js";

export const art = () => ["green-dark", "blue-dark", "red-lit"].map((door) => picture(`doors/${door}`));

export const lesson = {
  sights: { spells: ".spells-list" },
};

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "book",
      blocks: [
        "goals",
        {
          figure: "queue",
          art: ["red-lit", "green-lit", "brown-next", "blue-dark", "red-dark"].map((door) => `doors/${door}`),
        },
        "lost",
      ],
    },
    {
      id: "spells",
      blocks: [
        "pay",
        {
          points: ["prophecy", "planning", "punishment"].map((name) => ({
            name,
            term: name,
            art: `marks/spell-${name}`,
          })),
        },
        ruling("when"),
        "variants",
      ],
    },
  ],
  questions: [
    asked("wrong-door", "goal", "key"),
    ruled("closed-goals", "goal"),
    ruled("beneath-order", "spell"),
    ruled("punished-tower", "spell", "nightmare"),
    ruled("goal-reopens", "goal"),
  ],
  cards: [
    { name: "goal", art: COLORS.map((color) => `doors/${color}-next`), see: ["book", "spells.planning"] },
    { name: "spell", art: ["icons/book"], see: ["spells"] },
  ],
};
