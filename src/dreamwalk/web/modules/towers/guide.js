import { fan } from "../../ui/art.js";
import { asked, COLORS, cards, points, ruled } from "../outline.js";

export const art = () => [fan("blue-tower-3", "red-tower-4")];

export const lesson = { sights: { towers: ".towers" } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "towers",
      blocks: [
        "aim",
        { figure: "row", art: cards("red-tower-4", "green-tower-5", "brown-tower-3", "blue-tower-4") },
        points({ play: "cards/green-tower-4", discard: "cards/blue-tower-5", nightmare: "cards/nightmare" }),
        "safe",
      ],
    },
  ],
  questions: [
    ruled("long-row", "tower"),
    asked("tower-breaks-run", "tower"),
    ruled("tower-look", "tower"),
    ruled("when-to-spare", "tower", "nightmare"),
  ],
  cards: [
    {
      name: "tower",
      art: COLORS.flatMap((color) => [3, 4, 5].map((number) => `cards/${color}-tower-${number}`)),
      see: ["towers"],
    },
  ],
};
