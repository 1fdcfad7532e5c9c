/** The Labyrinth as a road of cards, with the thread of its runs beneath. */

import { h } from "../../core/dom.js";
import { capital, sentences } from "../../core/words.js";
import { doorOf, RUN_LENGTH } from "../cards.js";
import { openLabyrinth } from "../sheets/piles.js";
import { counted, tell } from "../wording.js";
import { cardFace, doorShape, kindIcon } from "./card.js";
import { playOrOpen, targetPlace } from "./choices.js";
import { thread } from "./thread.js";

/** @import {Run, Scene} from "../types.js" */

const GAP = 5;
const STACK = 10;
const LEAST_SHOWN = 0.33;
const WIDEST = 0.25;

/** @param {Run} run */
export function runStatus({ color, count }) {
  return color && count ? tell("labyrinth.run", { color, count, all: RUN_LENGTH }) : "";
}

/**
 * The Labyrinth's end in words.
 * @param {string[]} cards
 * @param {Run} run
 */
export function describeLabyrinth(cards, run) {
  return sentences(
    `${counted("labyrinth.title", cards.length)}.`,
    cards.length && tell("labyrinth.last", { card: cards.at(-1) }),
    run.count && `${runStatus(run)}.`,
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat Whose Labyrinth this is.
 */
export function labyrinth(scene, seat) {
  const { board, table, sizes, controller } = scene;
  const cards = board.labyrinths[seat];
  const run = table.facts.runs[seat];
  const finishing = run.count === RUN_LENGTH - 1;
  const name = seat === board.seat ? "own-road" : "other-road";
  const room = sizes[name] ?? { width: 0, height: 0 };
  const width = Math.min(room.height / 1.5, room.width * WIDEST);
  const lefts = spread(cards.length, run.count, width, room.width);
  const bright = run.count ? run.start : cards.length - 1;

  const fits = finishing && tell("labyrinth.fits", { some: run.fits.slice(0, -1), last: run.fits.at(-1) });
  const title = h(
    "div",
    { class: "row-title" },
    h("h2", null, tell("labyrinth.title")),
    h("span", null, tell("count", { count: cards.length })),
    h("b", { class: "labyrinth-run" }, runStatus(run)),
    fits && h("span", { class: "labyrinth-fits" }, capital(fits)),
  );
  const laid = cards.map((card, at) =>
    cardFace(card, {
      key: `${seat} ${at} ${card}`,
      class: ["card", at < bright && "shaded"],
      "data-place": "labyrinth",
      "data-at": at,
      "data-owner": seat,
      hidden: lefts[at] < 0,
      style: { left: `${Math.max(0, lefts[at])}px` },
    }),
  );
  const target = targetPlace(scene, seat === board.seat ? "labyrinth" : "", "card-place labyrinth-place");
  const place = h(
    "span",
    { ...target, style: { left: `${lefts[cards.length]}px` } },
    run.color &&
      run.count > 0 &&
      doorOf(run.color) &&
      doorShape({ color: run.color, lit: false, goal: finishing ? 1 : null }),
    h("span", { class: "labyrinth-symbols" }, run.fits.map(kindIcon)),
  );
  const road = {
    class: "labyrinth-road",
    "data-place": "labyrinth",
    "data-owner": seat,
    "data-size": name,
    ref: controller.measure,
    "aria-label": describeLabyrinth(cards, run),
    style: { "--card": `${width}px` },
    onclick: playOrOpen(scene, () => openLabyrinth(controller, seat)),
  };
  return h(
    "div",
    { class: "labyrinth" },
    title,
    h("button", road, h("span", null, laid), place),
    h("div", { class: "thread", "aria-hidden": true }, thread(run, lefts, width)),
  );
}

/**
 * Where each card's left edge goes, and last the dotted place's. Cards close up, and then the oldest fold into a
 * stack, in which all but the top few get a negative place.
 * @param {number} count
 * @param {number} inRun How many of the last cards to leave uncovered, given room.
 * @param {number} card A card's width.
 * @param {number} road
 */
function spread(count, inRun, card, road) {
  const whole = card + GAP;
  const least = card * LEAST_SHOWN;
  const roomy = (count - inRun) * card * 0.45 + inRun * whole + card <= road;
  const open = Math.min(count, Math.max(1, roomy ? inRun : 1));
  const covered = count - open;
  const room = road - card - open * whole;
  const folded = covered * least > room ? covered - Math.max(0, Math.floor((room - STACK) / least)) : 0;
  const start = folded ? STACK : 0;
  const step = Math.min(whole, (room - start) / Math.max(1, covered - folded));
  return Array.from({ length: count + 1 }, (_, at) => {
    if (at < folded) return STACK - ((folded - at) * STACK) / 3;
    return start + (Math.min(at, covered) - folded) * step + Math.max(0, at - covered) * whole;
  });
}
