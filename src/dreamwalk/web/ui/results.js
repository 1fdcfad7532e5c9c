/** A game's result as others may see it. Doors are counted and not named, since their colors would tell of the deal. */

import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { artUrl, icon } from "./art.js";

/** @import {Outcome} from "../transport/types.js" */

const [WIDTH, HEIGHT] = [1200, 630];

/** @param {Outcome} outcome */
export function outcomeLine({ won, count, needed, aided }) {
  const plain = say(`progress.score.${won ? (count ? "won" : "last-card") : "lost"}`, { count, of: needed });
  return aided ? say("progress.score.aided", { outcome: plain }) : plain;
}

/** @param {Outcome} outcome */
const doorsOf = ({ won, count, needed }) => Array.from({ length: needed }, (_, at) => won || at < count);

/** @param {Outcome} outcome A win beats a loss, and then more cards or more Doors count. */
const worth = ({ won, count }) => Number(won) * 1000 + count;

/**
 * The sender's result, and beside it the player's own once there is one.
 * @param {Outcome | null} sender
 * @param {Outcome | null} own
 */
export function sideBySide(sender, own) {
  /** @type {(name: string, outcome: Outcome, other: Outcome | null) => import("../core/dom.js").Child} */
  const side = (name, outcome, other) =>
    h(
      "li",
      { class: other && !outcome.aided && worth(outcome) > worth(other) && "ahead" },
      h("b", { class: "serif" }, name),
      h(
        "span",
        { class: "results-doors" },
        doorsOf(outcome).map((lit) => h("span", { class: lit && "lit" }, icon("table/door"))),
      ),
      outcomeLine(outcome),
    );
  const theirs = sender && side(sender.name || say("progress.score.sender"), sender, own);
  return h("ul", { class: "results" }, own && side(say("progress.score.you"), own, sender), theirs);
}

/**
 * The result as a picture to send.
 * @param {Outcome} outcome
 * @param {string} caption
 */
export async function resultPicture(outcome, caption) {
  const [scene, lit, dark] = await Promise.all(["table/skyline", "doors/brown-lit", "doors/empty"].map(drawing));
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const paint = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const rings = outcome.won
    ? ["#2c3573", "#504495", "#9253a8", "#dd7f92", "#f4b57c"]
    : ["#10143a", "#171c4a", "#20275c", "#262e68"];
  for (const [at, color] of rings.entries()) {
    paint.fillStyle = color;
    paint.beginPath();
    paint.arc(WIDTH / 2, 470, [900, 560, 260, 190, 130][at], 0, 2 * Math.PI);
    paint.fill();
  }
  const skyline = (WIDTH * scene.height) / scene.width;
  paint.drawImage(scene, 0, 400 - skyline, WIDTH, skyline);
  paint.fillStyle = "#2c3573";
  paint.fillRect(0, 380, WIDTH, 160);
  const pitch = Math.min(96, 1100 / outcome.needed);
  for (const [at, isLit] of doorsOf(outcome).entries()) {
    const door = isLit ? lit : dark;
    const [width, height] = [pitch * 0.86, (pitch * 0.86 * door.height) / door.width];
    paint.drawImage(door, (WIDTH - pitch * outcome.needed) / 2 + pitch * (at + 0.07), 544 - height, width, height);
  }
  paint.fillStyle = "#0a0c24";
  paint.fillRect(0, 540, WIDTH, 90);
  paint.textAlign = "center";
  /** @type {[text: string, font: string, color: string, y: number][]} */
  const lines = [
    [outcome.name || "Dreamwalk", "500 68px Fraunces", "#f7edd8", 100],
    [outcomeLine(outcome), "600 42px Figtree", "#ffe3a0", 165],
    [caption, "500 32px Figtree", "#b9bde6", 596],
  ];
  for (const [text, font, color, y] of lines) {
    await document.fonts.load(font, text);
    Object.assign(paint, { font, fillStyle: color }).fillText(text, WIDTH / 2, y, WIDTH - 80);
  }
  return canvas;
}

/** @param {string} path */
async function drawing(path) {
  const image = Object.assign(new Image(), { src: artUrl(path) });
  await image.decode();
  return image;
}
