/** The row of buttons under the hand. */

import { h } from "../../core/dom.js";
import { icon } from "../../ui/art.js";
import { shareDeal } from "../../ui/sharing.js";
import { allAnswers } from "../extensions.js";
import { tell } from "../wording.js";
import { choice } from "./choices.js";

/** @import {Action, Scene} from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Action} action
 */
export function actionButton(scene, action) {
  const { controller, question } = scene;
  const { key, label, kind, icon: shape, round, pressed, why, moves, target } = action;
  const repeatsPanel = key === "answer" && question?.panel;
  const aim = (/** @type {string | undefined} */ name) => (/** @type {PointerEvent} */ event) =>
    question && target && event.pointerType === "mouse" && controller.aim(name);
  const attributes = {
    key,
    class: ["button", kind, round ? "round" : "answer"],
    "data-key": key,
    "data-moves": moves?.join(", "),
    "aria-pressed": pressed,
    "aria-label": round ? label : null,
    title: round ? label : undefined,
    "aria-disabled": why === undefined ? null : true,
    onclick: () => controller.act(action),
    onpointermove: aim(target),
    onpointerleave: aim(undefined),
  };
  const offers = moves && !repeatsPanel ? moves.slice(0, 1) : [];
  return choice(
    scene,
    offers,
    attributes,
    shape && icon(shape),
    round ? h("span", { class: "actions-name" }, label) : label,
  );
}

/** @type {(scene: Scene) => Action[]} */
export function toolsOf(scene) {
  const { table, question } = scene;
  const share = { key: "share", icon: "link", round: true, label: tell("end.share"), run: () => shareDeal(table) };
  const isShared = question?.final && table.seed !== null && table.allows.menu.includes("share");
  return [...allAnswers((extension) => extension.tools?.(scene)), ...(isShared ? [share] : [])];
}

/** @param {Scene} scene */
export function actions(scene) {
  const { table, question, frame, replaying, controller } = scene;
  const buttons = (/** @type {Action[]} */ all) => all.map((action) => actionButton(scene, action));
  const undo = {
    class: "button round actions-undo",
    "data-key": "undo",
    hidden: replaying,
    "aria-label": tell("undo"),
    "aria-disabled": !table.undo.possible,
    onclick: () => controller.undo(),
  };
  return h(
    "div",
    { class: "actions" },
    h("button", undo, icon("undo"), h("span", { class: "actions-name" }, tell("undo"))),
    h("div", { class: ["actions-answers", !question && "idle"] }, buttons(question?.actions ?? frame?.answers ?? [])),
    h("div", { class: "actions-tools" }, buttons(toolsOf(scene))),
  );
}
