/** The outline of the base game's rules. */

import { asked, COLORS, cards, inEveryColor, points, ruled } from "../../modules/outline.js";

/** @type {import("../../modules/outline.js").Outline} */
export const BASE = {
  parts: [
    {
      id: "aim",
      blocks: [
        "story",
        { figure: "doors", art: COLORS.flatMap((color) => Array(2).fill(`doors/${color}-lit`)) },
        "end",
      ],
    },
    {
      id: "cards",
      blocks: [
        "colors",
        points({
          chambers: "cards/red-sun",
          keys: "cards/green-key",
          doors: "cards/blue-door",
          nightmares: "cards/nightmare",
        }),
        "deal",
      ],
    },
    { id: "turn", blocks: [points({ act: "cards/blue-moon", refill: "cards/back", shuffle: "scenes/limbo" })] },
    {
      id: "labyrinth",
      blocks: [
        "play",
        { figure: "run", art: cards("blue-sun", "blue-moon", "blue-sun"), arrow: "cards/blue-door" },
        "search",
        "next",
      ],
    },
    { id: "prophecy", blocks: ["how", { figure: "look", art: cards("red-key"), arrow: "cards/nightmare" }, "only"] },
    { id: "doors", blocks: ["drawn", { figure: "unlock", art: cards("green-key"), arrow: "cards/green-door" }] },
    {
      id: "nightmare",
      blocks: [
        "choose",
        points({ key: "cards/brown-key", door: "cards/red-door", deck: "cards/back", hand: "cards/green-moon" }),
      ],
    },
    { id: "limbo", blocks: ["waits", "known"] },
  ],
  questions: [
    asked("fourth-card", "sun", "moon"),
    asked("symbol-after-run", "sun", "moon"),
    asked("skip-turn"),
    asked("must-search", "door"),
    ruled("search-in-vain", "door"),
    ruled("search-shuffles", "door"),
    asked("must-unlock", "door", "key"),
    asked("played-key", "key"),
    asked("key-prophecy", "key"),
    asked("discard-door", "door", "key"),
    asked("turned-nightmare", "nightmare"),
    asked("empty-deck"),
  ],
  cards: [
    ...["sun", "moon"].map((name) => ({ name, art: inEveryColor(name), see: ["cards.chambers", "labyrinth"] })),
    {
      name: "key",
      art: inEveryColor("key"),
      see: ["cards.keys", "labyrinth.play", "doors.drawn", "prophecy.how", "nightmare.key"],
    },
    {
      name: "door",
      art: inEveryColor("door"),
      see: ["cards.doors", "aim.end", "labyrinth.search", "doors.drawn", "nightmare.door"],
    },
    { name: "nightmare", art: cards("nightmare"), see: ["cards.nightmares", "nightmare"] },
  ],
};
