/** The hint button, what it shows on the table, and the chances on every choice. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { capital, say, sentences } from "../../core/words.js";
import { agree, buttonFor, reaches } from "../../table/moves.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { ApiError } from "../../transport/error.js";
import { attempt } from "../../ui/attempt.js";
import { fetchHint } from "./api.js";
import { comparison, principleLink, sideOf } from "./sides.js";
import { against, coach, named, percent, said } from "./wording.js";

/** @import {Label, Speech} from "../../table/extensions.js" */
/** @import {Action, Controller, Scene, Table} from "../../table/types.js" */
/** @import {Hint} from "../../transport/types.js" */

/** In a look, a card's label says what its figure assumes. */
const FATES = ["discard", "put"];

/** The position at which the coach had the table stop before a draw. */
let pausedAt = "";

/** @param {Table} table */
const isAsked = ({ result, view, cover }) => !result && cover === null && view.legal.length > 0;

/** @param {Table} table Whether every choice is labelled, unasked. */
const showsChances = ({ allows }) => allows.coach === "board" || (allows.coach !== "puzzle" && settings.coachChances);

/** @type {(scene: Scene) => Hint | null} The one that the player asked for. */
const opened = ({ asides }) => (asides.isHintOpen ? asides.hint : null);

/** @type {(scene: Scene) => Hint | null} The one whose figures are on the table, asked for or not. */
const inSight = (scene) => (showsChances(scene.table) ? scene.asides.hint : opened(scene));

/** @type {import("../../table/extensions.js").Extension} */
export const hints = {
  speech,
  label,
  tools(scene) {
    const { shown, table, controller } = scene;
    if (shown.result) return [];
    const pressed = Boolean(opened(scene));
    const run = () => (pressed ? controller.note({ isHintOpen: false }) : openHint(controller));
    const why = isAsked(table) ? undefined : coach("hint.wait");
    return [{ key: "hint", keys: ["h"], icon: "hint", round: true, label: coach("hint.button"), pressed, run, why }];
  },
  points(scene) {
    const hint = opened(scene);
    const answer = hint && buttonFor(scene.question, hint.options[0].decision.moves);
    return answer ? [`.actions-answers [data-key="${answer.key}"]`] : [];
  },
  send(gesture, onward, scene) {
    const hint = inSight(scene);
    if (!hint?.pause || !agree(gesture.moves, hint.options[0].decision.moves)) return onward(gesture);
    pausedAt = `${scene.table.id}/${scene.table.version + 1}`;
    return onward({ ...gesture, pause: true });
  },
  settled({ table, asides, controller }) {
    if (!isAsked(table) || asides.hint) return;
    if (pausedAt === `${table.id}/${table.version}` && table.view.step === "draw") attempt(() => openHint(controller));
    else if (showsChances(table)) controller.learn("hint", fetchHint(table));
  },
};

/** @param {Controller} controller */
export async function openHint(controller) {
  const { table, asides } = controller.scene;
  /** @type {Hint | undefined} */
  const hint =
    asides.hint ??
    (await fetchHint(table).catch((error) => {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
    }));
  if (!hint || table.version !== controller.table.version) return;
  controller.note({ hint, isHintOpen: true });
  controller.propose(hint.options[0].decision.moves);
}

/** @type {(scene: Scene) => Speech | null} */
function speech(scene) {
  const hint = opened(scene);
  if (!hint) return null;
  const [best] = hint.options;
  const { moves } = best.decision;
  const move = scene.table.facts.question === "arrange" ? coach("hint.arranged") : capital(named(best.decision));
  /** @type {Action[]} For a move with no control on the table that the hint could set. */
  const follow = reaches(scene.question, moves)
    ? []
    : [{ key: "follow", label: coach("hint.do"), kind: "gold", moves }];
  return {
    text: coach("hint.head", { move, chance: percent(best.chance) }),
    note: noteOf(hint),
    actions: [...follow, { key: "why", icon: "info", round: true, label: coach("hint.why"), run: () => explain(hint) }],
  };
}

/** @type {(gestures: string[][], scene: Scene) => Label | null} */
function label(gestures, scene) {
  const hint = inSight(scene);
  const option = hint?.options.find(({ decision }) => gestures.some((moves) => agree(moves, decision.moves)));
  const isAllAlike = hint?.reason?.key === "coach.why.any-move" && !showsChances(scene.table);
  if (!hint || !option || isAllAlike) return null;
  const { facts, view } = scene.table;
  const verb = facts.moves[option.decision.moves[0]]?.verb;
  const hasFate = view.looking.length > 0 && FATES.includes(verb);
  /** @type {(form: string, worth: string) => string} */
  const withFate = (form, worth) => (hasFate ? coach(`hint.${form}-${verb}`, { figure: worth }) : worth);
  const { chance, is_equal } = option;
  const spoken = withFate("spoken", coach("hint.chance", { chance: percent(chance) }));
  return { text: withFate("if", percent(chance)), best: is_equal, share: chance, spoken };
}

/**
 * The table has room for about three sentences, and "Why?" has the rest.
 * @param {Hint} hint
 */
function noteOf({ also, trade, reason, afterward, rival }) {
  const own = [also && coach("hint.also", { move: named(also) }), said(trade), said(reason), said(afterward)];
  const fits = rival?.decision.phrases.length === 1 && own.filter(Boolean).length < 2;
  return sentences(...own, fits && against(rival));
}

/** @param {Hint} hint */
function explain(hint) {
  const { options, rival, trade, reason, afterward, principle } = hint;
  const better = { ...options[0], reason };
  tableSheet(coach("hint.why"), () => [
    rival
      ? comparison({ played: rival, better, trade, plan: afterward }, coach("hint.tempting"))
      : [
          h("div", { class: "coach-sides" }, sideOf(better, coach("practice.answer"), true)),
          h("p", null, noteOf(hint)),
        ],
    principle && h("div", null, principleLink(principle), h("p", null, say(`strategy.${principle}.text`))),
    h("p", { class: "row-about" }, coach("hint.legend")),
  ]);
}
