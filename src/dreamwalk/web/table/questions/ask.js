/** The one place that gives each step its control, and so each move its way in. */

import { askChance } from "../../features/positions/naming.js";
import { askAnyStep, withOtherMoves } from "../general/questions.js";
import { fromAModule } from "../modules.js";
import { askDoor } from "./door.js";
import { askEnding } from "./ending.js";
import { askBottom, askOrder, askProphecy } from "./looks.js";
import { askNightmare } from "./nightmare.js";
import { askSearch } from "./search.js";
import { askTurn } from "./turn.js";

/** @import {Controller, Question} from "../types.js" */

/** @type {Record<string, (controller: Controller) => Question>} */
const QUESTIONS = {
  turn: askTurn,
  search: askSearch,
  door: askDoor,
  nightmare: askNightmare,
  prophecy: askProphecy,
  order: askOrder,
  bottom: askBottom,
};

/**
 * @param {Controller} controller
 * @returns {Question}
 */
export function ask(controller) {
  const { result, view, chance } = controller.scene().table;
  if (result) return askEnding(controller);
  if (chance) return askChance(controller, chance);
  const asking = fromAModule((module) => module.questions?.[view.step]) ?? QUESTIONS[view.step] ?? askAnyStep;
  return fromAModule((module) => module.interrupt?.(controller)) ?? withOtherMoves(controller, asking(controller));
}
