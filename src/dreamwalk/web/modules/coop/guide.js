import { picture } from "../../ui/art.js";
import { asked, points, ruled, ruling } from "../outline.js";

export const art = () => [picture("scenes/partners")];

export const lesson = { sights: { doors: ".doors, .side-doors" } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "coop",
      blocks: [
        "aim",
        points({
          draft: "cards/brown-sun",
          hand: "cards/green-sun",
          swap: "cards/red-moon",
          own: "cards/brown-door",
        }),
        ruling("common"),
        "secrets",
      ],
    },
  ],
  questions: [ruled("second-door", "door"), asked("partner-key", "key")],
};
