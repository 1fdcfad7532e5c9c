import { fan } from "../../ui/art.js";
import { asked, cards, oneSource, ruled, ruling } from "../outline.js";

const DENIZENS = [
  "architect",
  "cyclobot",
  "squirrel-spies",
  "harpoon-hunter",
  "hammer-bird",
  "chromatic-chaos",
  "mirror",
  "treasure-keeper",
];

export const art = () => [fan("squirrel-spies", "oniverse-door")];

export const lesson = { sights: { denizens: ".denizens" } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    { id: "oniverse", blocks: ["aim", { figure: "any-key", art: cards("brown-key"), arrow: "cards/oniverse-door" }] },
    {
      id: "denizens",
      blocks: [
        oneSource("dealt"),
        "rally",
        { points: DENIZENS.map((name) => ({ name, term: name, art: `cards/${name}` })) },
        oneSource("kept"),
        ruling("when"),
      ],
    },
  ],
  questions: [
    ruled("which-denizens", ...DENIZENS),
    asked("rally-dead-end", "dead-end", "treasure-keeper"),
    ruled("hammer-crossroad", "hammer-bird", "crossroad"),
    asked("colorless-door", "oniverse-door"),
    ruled("whose-door", "oniverse-door"),
  ],
  cards: [
    { name: "oniverse-door", art: cards("oniverse-door"), see: ["oniverse"] },
    ...DENIZENS.map((name) => ({
      name,
      art: cards(name),
      see: [name, ...(name === "treasure-keeper" ? ["kept"] : []), "rally", "when"].map(
        (passage) => `denizens.${passage}`,
      ),
    })),
  ],
};
