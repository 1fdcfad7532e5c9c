import { picture } from "../../ui/art.js";
import { asked, COLORS, cards, points, ruled } from "../outline.js";

const NAMES = [...COLORS.map((color) => `two-${color}`), "any-pair", "all-colors", "three-doors", "five-doors"];

export const art = () => [picture("cards/happy-dream"), picture("premonitions/two-red")];

export const lesson = { sights: { premonitions: ".premonitions" } };

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "premonitions",
      blocks: [
        "how",
        { points: NAMES.map((name) => ({ name, term: name, text: "each", art: `premonitions/${name}` })) },
        "order",
        "details",
      ],
    },
    {
      id: "happy-dream",
      blocks: ["choose", points({ banish: "premonitions/any-pair", foresee: "cards/happy-dream", seek: "cards/back" })],
    },
  ],
  questions: [
    ruled("last-door", "door", ...NAMES),
    asked("twice", ...NAMES),
    ruled("penalty-shuffles", "two-red", "two-blue", "all-colors"),
    asked("dealt-happy-dream", "happy-dream"),
  ],
  cards: [
    { name: "happy-dream", art: cards("happy-dream"), see: ["happy-dream"] },
    ...NAMES.map((name) => ({
      name,
      art: [`premonitions/${name}`],
      see: [name, "how", "order", "details"].map((passage) => `premonitions.${passage}`),
    })),
  ],
};
