/** What the coach, the lessons and each special kind of game may add to the table. The table knows nothing else of them. */

import { modules } from "./modules.js";

/** @import {Child} from "../core/dom.js" */
/** @import {openMenu} from "../ui/sheet.js" */
/** @import {Action, Controller, Question} from "./types.js" */

/**
 * Every hook is optional. Those that give words are asked at each redraw, so they follow the language.
 * @typedef {object} Addon
 * @property {(question: Question) => Question} [ask] A new state has settled: gives its question, or another.
 * @property {() => Action[]} [tools] Buttons at the end of the row, opposite Undo.
 * @property {() => Speech | null} [speech] Takes the prompt's place, and stays in sight during a decision.
 * @property {() => string | null} [banner] A word or two in the bar on what kind of game this is.
 * @property {(moves: string[]) => Label | null} [label] For a choice that leads to any one of these legal moves.
 * @property {() => string[]} [points] Selectors of what to ring in gold.
 * @property {(moves: string[]) => boolean | Promise<boolean>} [allows] False keeps a gesture from being sent.
 * @property {(moves: string[]) => boolean} [pauses] True stops this gesture before a draw, where there is a choice.
 * @property {(usual: Ending) => Ending} [ending]
 * @property {() => Parameters<typeof openMenu>[1]} [menu]
 * @property {("replay" | "share" | "export" | "give-up")[]} [hides] What the menu leaves out.
 * @property {boolean} [counts] The deck counter shows, whatever the setting.
 * @property {(error: import("../transport/error.js").ApiError) => boolean} [refused] True if it tells the player itself.
 *
 * @typedef {{text: string, note?: string, art?: () => Child, actions?: Action[]}} Speech
 * @typedef {{text: string, best?: boolean, share?: number, spoken?: string}} Label `share`, 0 to 1, draws a meter.
 * @typedef {{heading: string, why: string, content: Child[], links: HTMLElement[], actions: Action[]}} Ending
 * @typedef {{addon: (controller: Controller) => Addon | null | Promise<Addon | null>}} AddonModule
 */

/** @type {(() => Promise<AddonModule>)[]} An earlier one's speech, banner and label win. */
const MODULES = [
  () => import("../features/lessons/addon.js"),
  () => import("../features/progress/addon.js"),
  () => import("../features/coach/addon.js"),
  () => import("../features/study/addon.js"),
  () => import("../features/paper/addon.js"),
];

/** @param {Controller} controller */
export async function loadAddons(controller) {
  const loaded = await Promise.all(MODULES.map(async (load) => (await load()).addon(controller)));
  const added = loaded.filter((addon) => addon !== null);
  return modules().reduce((others, module) => module.addons?.(controller, others) ?? others, added);
}

/**
 * @template Answer
 * @param {Controller} controller
 * @param {(addon: Addon) => Answer | null | undefined} ask
 */
export function firstAnswer(controller, ask) {
  return controller.addons.map(ask).find(Boolean) ?? null;
}
