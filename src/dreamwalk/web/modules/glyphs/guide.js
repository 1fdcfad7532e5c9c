import { fan } from "../../ui/art.js";
import { asked, cards, inEveryColor, ruled, ruling } from "../outline.js";

export const art = () => [fan("green-glyph", "red-glyph")];

/** @type {import("../outline.js").Outline} */
export const rules = {
  parts: [
    {
      id: "glyphs",
      blocks: [
        "aim",
        "play",
        { figure: "run", art: cards("red-sun", "red-glyph", "red-sun"), arrow: "cards/red-door" },
      ],
    },
    {
      id: "incantation",
      blocks: ["how", { figure: "call", art: cards("green-glyph"), arrow: "cards/blue-door" }, ruling("decline")],
    },
  ],
  questions: [
    asked("incantation-nightmare", "glyph", "nightmare"),
    asked("three-of-a-color", "glyph"),
    ruled("twelve-for-two", "door"),
  ],
  cards: [{ name: "glyph", art: inEveryColor("glyph"), see: ["glyphs", "incantation"] }],
};
