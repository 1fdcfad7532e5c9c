/** Controls that lead to moves: the extensions' labels and rings on them, and the places that take the lifted card. */

import { findAll, h } from "../../core/dom.js";
import { allAnswers, firstAnswer } from "../extensions.js";

/** @import {Attributes, Child} from "../../core/dom.js" */
/** @import {Scene} from "../types.js" */

/**
 * A button that leads to some legal moves, with what an extension says of them.
 * @param {Scene} scene
 * @param {(string | string[])[]} offers Each is a move, or a gesture of several.
 * @param {Attributes} attributes
 * @param {...Child} content
 */
export function choice(scene, offers, attributes, ...content) {
  const gestures = offers.map((offer) => [offer].flat());
  const label = labelOf(scene, gestures);
  const firstMoves = gestures.map(([first]) => first).join(", ");
  const meter = { "data-meter": label?.share !== undefined, style: { "--share": String(label?.share ?? 0) } };
  return h(
    "button",
    { "data-offers": firstMoves, ...attributes, "aria-description": label && (label.spoken ?? label.text) },
    content,
    label &&
      h("span", { class: "choice-label", "aria-hidden": true, "data-best": Boolean(label.best), ...meter }, label.text),
  );
}

/**
 * @param {Scene} scene
 * @param {string[][]} gestures
 */
export function labelOf(scene, gestures) {
  return !scene.frame && gestures.length ? firstAnswer((extension) => extension.label?.(gestures, scene)) : null;
}

/** @type {string[]} */
let selectors = [];

/** @param {Scene} [scene] Without one, what was pointed at is looked for again, as in a sheet that has just opened. */
export function ringPointed(scene) {
  if (scene) selectors = allAnswers((extension) => extension.points?.(scene));
  const pointed = selectors.flatMap((selector) => findAll(document, `:is(.table, .table-sheet) :is(${selector})`));
  for (const node of [...findAll(document, "[data-pointed]"), ...pointed])
    node.toggleAttribute("data-pointed", pointed.includes(node));
}

/**
 * What dropping the lifted card on a place would do.
 * @param {Scene} scene
 * @param {string | null | undefined} target
 */
export function dropOn({ question }, target) {
  return question?.drops?.find((action) => action.target === target);
}

/**
 * The attributes of a place that may take the lifted card.
 * @param {Scene} scene
 * @param {string} target
 * @param {string} classes
 */
export function targetPlace(scene, target, classes) {
  const offered = Boolean(dropOn(scene, target));
  const aimed = offered && scene.selection.aimed === target;
  return { class: [classes, offered && "offered", aimed && "aimed"], "data-target": target };
}

/**
 * A row's listener: a tap on a place that takes the lifted card plays it, and any other opens the row.
 * @param {Scene} scene
 * @param {() => unknown} open
 */
export function playOrOpen(scene, open) {
  return (/** @type {{target: Element}} */ { target }) => {
    const action = dropOn(scene, target.closest("[data-target]")?.getAttribute("data-target") ?? "");
    return action ? scene.controller.act(action) : open();
  };
}
