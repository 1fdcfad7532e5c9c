/** The hint button, what it shows on the table, and the chances on every choice. */

import { h } from "../../core/dom.js";
import { onSettingChange, settings } from "../../core/settings.js";
import { capital, say, sentences } from "../../core/words.js";
import { tableSheet } from "../../table/sheets/sheet.js";
import { ApiError } from "../../transport/error.js";
import { attempt } from "../../ui/attempt.js";
import { fetchHint } from "./api.js";
import { comparison, principleLink } from "./sides.js";
import { coach, figure, named, percent, said, tenths } from "./wording.js";

/** @import {Addon, Label, Speech} from "../../table/addons.js" */
/** @import {Action, Controller} from "../../table/types.js" */
/** @import {Hint, Rated} from "../../transport/types.js" */

/** In a look, a card's label says what its figure assumes. */
const FATES = ["discard", "put"];

export class Hints {
  #controller;
  #showsChances;
  /** @type {{version: number, hint: Hint} | null} */
  #known = null;
  /** The version for which the player asked. */
  #openAt = 0;
  /** The version at which the coach had the table stop before a draw. */
  #pausedAt = 0;

  /**
   * @param {Controller} controller
   * @param {() => boolean} [showsChances] Whether every choice is labelled, unasked.
   */
  constructor(controller, showsChances = () => settings.coachChances) {
    this.#controller = controller;
    this.#showsChances = showsChances;
    onSettingChange((name) => name === "coachChances" && this.#prepare(), controller.signal);
  }

  /** @returns {Addon} */
  addon() {
    return {
      ask: (question) => {
        queueMicrotask(() => this.#prepare()); // By then the question is on the table.
        return question;
      },
      tools: () => this.#tools(),
      speech: () => this.#speech(),
      label: (moves) => this.#label(moves),
      points: () => this.#points(),
      pauses: (moves) => this.#pauses(moves),
    };
  }

  async open() {
    const { version } = this.#controller.table;
    const hint = this.#hint() ?? (await attempt(() => this.#fetch()));
    if (!hint || version !== this.#controller.table.version) return;
    this.#openAt = version;
    const { moves } = hint.options[0].decision;
    this.#controller.scene().question?.propose?.(moves);
    this.#controller.chose();
  }

  #isAsked() {
    const { result, view, cover } = this.#controller.table;
    return !result && cover === null && view.legal.length > 0;
  }

  #hint() {
    return this.#known?.version === this.#controller.table.version ? this.#known.hint : null;
  }

  #shown() {
    return this.#openAt === this.#controller.table.version ? this.#hint() : null;
  }

  /** The hint whose figures are on the table, asked for or not. */
  #inSight() {
    return this.#showsChances() ? this.#hint() : this.#shown();
  }

  async #fetch() {
    const { table } = this.#controller;
    try {
      const hint = await fetchHint(table);
      if (table.version === this.#controller.table.version) this.#known = { version: table.version, hint };
      return hint;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
    }
  }

  async #prepare() {
    const { version, view } = this.#controller.table;
    if (!this.#isAsked() || this.#hint()) return;
    if (version === this.#pausedAt && view.step === "draw") return this.open();
    if (!this.#showsChances()) return;
    // Nobody asked, so a failure only leaves the choices bare.
    await this.#fetch().catch(() => null);
    this.#controller.refresh();
  }

  /** @returns {Action[]} */
  #tools() {
    if (this.#controller.scene().table.result) return [];
    const pressed = Boolean(this.#shown());
    const close = () => {
      this.#openAt = 0;
      this.#controller.refresh();
    };
    const run = pressed ? close : () => this.open();
    const why = this.#isAsked() ? undefined : coach("hint.wait");
    return [{ key: "hint", keys: ["h"], icon: "hint", round: true, label: coach("hint.button"), pressed, run, why }];
  }

  /** @returns {Speech | null} */
  #speech() {
    const hint = this.#shown();
    if (!hint) return null;
    const [best] = hint.options;
    const { moves } = best.decision;
    // A spell has no control on the table that a hint could set.
    const isSpell = this.#verbOf(moves[0]) === "cast" && !this.#answers(moves);
    const move = this.#controller.table.view.looking.length ? coach("hint.arranged") : capital(named(best.decision));
    /** @type {Action[]} */
    const follow = isSpell ? [{ key: "follow", label: coach("hint.do"), kind: "gold", moves }] : [];
    return {
      text: coach("hint.head", { move, chance: figure(best, hint.measure) }),
      note: sentences(said(hint.reason), said(hint.afterward), remark(hint)),
      actions: [
        ...follow,
        { key: "why", icon: "info", round: true, label: coach("hint.why"), run: () => explain(hint) },
      ],
    };
  }

  /** @param {string} move */
  #verbOf(move) {
    return this.#controller.table.facts.moves[move]?.verb;
  }

  /** @param {string[]} moves */
  #answers(moves) {
    const actions = this.#controller.scene().question?.actions();
    return actions?.find((action) => action.moves && agree(action.moves, moves));
  }

  #points() {
    const hint = this.#shown();
    const answer = hint && this.#answers(hint.options[0].decision.moves);
    return answer ? [`.actions-answers [data-key="${answer.key}"]`] : [];
  }

  /**
   * @param {string[]} moves
   * @returns {Label | null}
   */
  #label(moves) {
    const hint = this.#inSight();
    const option = hint?.options.find(({ decision }) => moves.includes(decision.moves[0]));
    if (!hint || !option) return null;
    const verb = this.#verbOf(option.decision.moves[0]);
    const hasFate = this.#controller.table.view.looking.length > 0 && FATES.includes(verb);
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

  /** @param {string[]} moves */
  #pauses(moves) {
    const hint = this.#inSight();
    if (!hint?.pause || !agree(moves, hint.options[0].decision.moves)) return false;
    this.#pausedAt = this.#controller.table.version + 1;
    return true;
  }
}

/**
 * The page spells out a look's last card, which the engine lays by itself, so one list may be the longer.
 * @param {string[]} one
 * @param {string[]} other
 */
function agree(one, other) {
  return one.slice(0, other.length).every((move, at) => move === other[at]);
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
  tableSheet(coach("hint.why"), [
    rival
      ? comparison({ played: rival, better, measure, plan: afterward }, coach("hint.tempting"))
      : h("p", null, sentences(said(reason), said(afterward))),
    principle && h("div", null, principleLink(principle), h("p", null, say(`strategy.${principle}.text`))),
    h("p", { class: "row-about" }, coach(measure === "cards" ? "hint.legend-cards" : "hint.legend")),
  ]);
}
