/** The hint button, what it shows on the table, and the chances on every choice. */

import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { capital, say, sentences } from "../../core/words.js";
import { agree, buttonFor, reaches } from "../../table/moves.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { ApiError } from "../../transport/error.js";
import { attempt } from "../../ui/attempt.js";
import { fetchHint } from "./api.js";
import { comparison, principleLink } from "./sides.js";
import { coach, figure, named, percent, said, tenths } from "./wording.js";

/** @import {Label, Speech} from "../../table/extensions.js" */
/** @import {Action, Controller, Scene, Table} from "../../table/types.js" */
/** @import {Hint, Rated} from "../../transport/types.js" */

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
  const move = scene.table.view.looking.length ? coach("hint.arranged") : capital(named(best.decision));
  /** @type {Action[]} For a move with no control on the table that the hint could set. */
  const follow = reaches(scene.question, moves)
    ? []
    : [{ key: "follow", label: coach("hint.do"), kind: "gold", moves }];
  return {
    text: coach("hint.head", { move, chance: figure(best, hint.measure) }),
    note: sentences(said(hint.reason), said(hint.afterward), remark(hint)),
    actions: [...follow, { key: "why", icon: "info", round: true, label: coach("hint.why"), run: () => explain(hint) }],
  };
}

/** @type {(moves: string[], scene: Scene) => Label | null} */
function label(moves, scene) {
  const hint = inSight(scene);
  const option = hint?.options.find(({ decision }) => moves.includes(decision.moves[0]));
  if (!hint || !option) return null;
  const { facts, view } = scene.table;
  const verb = facts.moves[option.decision.moves[0]]?.verb;
  const hasFate = view.looking.length > 0 && FATES.includes(verb);
  /** @type {(form: string, worth: string) => string} */
  const withFate = (form, worth) => (hasFate ? coach(`hint.${form}-${verb}`, { figure: worth }) : worth);
  const { chance, spare, is_equal } = option;
  const isInCards = hint.measure === "cards" && spare !== null;
  const spoken = isInCards
    ? coach("hint.spare-spoken", { cards: tenths(spare) })
    : coach("hint.chance", { chance: percent(chance) });
  const text = withFate("if", figure(option, hint.measure));
  return { text, best: is_equal, share: isInCards ? undefined : chance, spoken: withFate("spoken", spoken) };
}

/**
 * What speaks against the likeliest other move, or else how the rest compare.
 * @param {Hint} hint
 */
function remark({ options: [best, ...others], rival, measure, afterward }) {
  if (best.chance === 0 || afterward) return "";
  if (rival?.reason && rival.decision.phrases.length === 1) {
    const brief = coach("hint.rival-brief", { move: named(rival.decision), figure: figure(rival, measure) });
    return sentences(brief, said(rival.reason));
  }
  const equals = others.filter((other) => other.is_equal);
  return equals.length && equals.length < others.length ? equallyGood(equals) : "";
}

/** @param {Rated[]} equals */
function equallyGood(equals) {
  const isBrief = equals.length === 1 && equals[0].decision.moves.length === 1;
  return isBrief
    ? coach("hint.equal", { move: named(equals[0].decision) })
    : coach("hint.equal-many", { count: equals.length });
}

/** @param {Hint} hint */
function explain({ options: [better], rival, measure, afterward, principle, reason }) {
  tableSheet(coach("hint.why"), () => [
    rival
      ? comparison({ played: rival, better, measure, plan: afterward }, coach("hint.tempting"))
      : h("p", null, sentences(said(reason), said(afterward))),
    principle && h("div", null, principleLink(principle), h("p", null, say(`strategy.${principle}.text`))),
    h("p", { class: "row-about" }, coach(measure === "cards" ? "hint.legend-cards" : "hint.legend")),
  ]);
}
