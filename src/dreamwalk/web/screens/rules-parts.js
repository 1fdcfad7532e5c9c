/**
 * The outline of the rules. A part's words are under `guide.PART` in the catalog: its `title`, a paragraph for each
 * name in `blocks`, a figure's caption, and for each point its text and (unless a term names it) `NAME-title`.
 *
 * @typedef {{figure: string, art: string[], arrow?: string}} Figure With `arrow`, the pictures lead to that one.
 * @typedef {{name: string, art: string, term?: string}} Point
 * @typedef {string | Figure | {points: Point[]} | {premonitions: string[]}} Block
 * @typedef {{id: string, blocks: Block[]}} Part
 */

const COLORS = ["red", "blue", "green", "brown"];

/** @type {(...names: string[]) => string[]} */
const cards = (...names) => names.map((name) => `cards/${name}`);

/** @type {(art: Record<string, string>) => {points: Point[]}} */
const points = (art) => ({ points: Object.entries(art).map(([name, path]) => ({ name, art: path })) });

/** @type {{name: string, parts: Part[]}[]} */
export const CHAPTERS = [
  {
    name: "base",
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
  },
  {
    name: "expansions",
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
          "when",
          "variants",
        ],
      },
      {
        id: "towers",
        blocks: [
          "aim",
          { figure: "row", art: cards("red-tower-4", "green-tower-5", "brown-tower-3", "blue-tower-4") },
          points({ play: "cards/green-tower-4", discard: "cards/blue-tower-5", nightmare: "cards/nightmare" }),
          "safe",
        ],
      },
      {
        id: "premonitions",
        blocks: [
          "how",
          {
            premonitions: [
              ...COLORS.map((color) => `two-${color}`),
              "any-pair",
              "all-colors",
              "three-doors",
              "five-doors",
            ],
          },
          "order",
          "details",
        ],
      },
      {
        id: "happy-dream",
        blocks: [
          "choose",
          points({ banish: "premonitions/any-pair", foresee: "cards/happy-dream", seek: "cards/back" }),
        ],
      },
    ],
  },
  {
    name: "more",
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
          "common",
          "secrets",
        ],
      },
      { id: "controls", blocks: ["touch", "keys", "auto", "aided"] },
    ],
  },
];
