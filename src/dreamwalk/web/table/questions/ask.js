/** The one place that gives each step its control, and so each move its way in. */

import { extensions, firstAnswer } from "../extensions.js";
import { askAnyStep, withOtherMoves } from "../general/questions.js";
import { askDraft, askSwap } from "../two/draft.js";
import { askToHandOver, askToWait } from "../two/waiting.js";
import { askDoor } from "./door.js";
import { askEnding } from "./ending.js";
import { askBottom, askOrder, askProphecy } from "./looks.js";
import { askNightmare } from "./nightmare.js";
import { askSearch } from "./search.js";
import { askTurn } from "./turn.js";

/** @import {Asking} from "../types.js" */

/** @type {Record<string, Asking>} */
const QUESTIONS = {
  turn: askTurn,
  search: askSearch,
  door: askDoor,
  nightmare: askNightmare,
  prophecy: askProphecy,
  order: askOrder,
  bottom: askBottom,
  draft: askDraft,
  swap: askSwap,
};

/** @type {Asking} */
export function ask(scene) {
  return extensions().reduce((usual, extension) => extension.ask?.(usual, scene) ?? usual, askUsual(scene));
}

/** @type {Asking} */
function askUsual(scene) {
  const { result, view, cover, chance } = scene.table;
  // The extensions that replay a game, or name its draws, bring those questions.
  if (scene.replaying || (chance && !result)) return { prompt: { text: "" }, actions: [] };
  if (result) return askEnding(scene);
  if (cover !== null) return askToHandOver(scene);
  if (!view.legal.length) return askToWait(scene);
  const name = scene.selection.opened?.question ?? view.step;
  const asking = firstAnswer((extension) => extension.questions?.[name]) ?? QUESTIONS[name] ?? askAnyStep;
  return withOtherMoves(asking(scene), scene);
}
