/** A lesson's guide at the table. The server holds the script, and refuses a move that leaves it. */

import { loadStyles } from "../../core/styles.js";
import { canSay, say } from "../../core/words.js";
import { legalMove } from "../../table/moves.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { attempt } from "../../ui/attempt.js";
import { farewell } from "./farewell.js";
import { anyAnswer, nextTap, sightOf } from "./pointing.js";
import { startLesson } from "./starting.js";

/** @import {Addon, Speech} from "../../table/addons.js" */
/** @import {Controller, Question} from "../../table/types.js" */

/**
 * @param {Controller} controller
 * @returns {Promise<Addon | null>}
 */
export async function addon(controller) {
  const { id, tag: name, lesson } = controller.table;
  if (!lesson || controller.scene().replaying) return null;
  await loadStyles("/static/features/lessons/lessons.css");
  /** The step whose sight the player has looked at, and the one at which they last strayed. */
  const at = { looked: "", strayed: "" };
  let playsOn = false;
  /** @type {Question | null} */
  let stepsQuestion = null;

  /** The step that is being asked. None is while cards travel. */
  function asked() {
    const { question, table } = controller.scene();
    const step = table.lesson?.step;
    if (!question || !table.lesson || !step || step === "end" || table.result) return null;
    const hasBegun = at.looked === step || Boolean(question.lifted?.().length) || (question.pool?.picked() ?? -1) >= 0;
    const move = legalMove(table, table.lesson.moves[0]);
    stepsQuestion ??= question;
    // A decision that the lesson leaves to the player: a question that they opened, or a step before its own move.
    const aside = question !== stepsQuestion ? "opened" : move ? null : table.view.step;
    return { question, step, move, aside, lesson: table.lesson, sight: hasBegun || aside ? null : table.lesson.sight };
  }

  /** @returns {Speech | null} */
  function speech() {
    const now = asked();
    if (!now) return null;
    const { question, step, move, aside, lesson, sight } = now;
    const guide = (/** @type {string} */ part) => ({
      text: say(`lessons.${name}.${part}`),
      art: () => picture("scenes/walker"),
    });
    if (aside || !move) return canSay(`lessons.${name}.aside.${aside}`) ? guide(`aside.${aside}`) : null;
    if (at.strayed === step) {
      const show = { key: "show", label: say("lessons.show"), run: () => question.propose?.(lesson.moves) };
      const canShow = question.propose && (question.reaches?.(move) ?? true);
      return { ...guide(`${step}.why`), actions: canShow ? [show] : [] };
    }
    if (!sight) return guide(`${step}.say`);
    const run = () => {
      at.looked = step;
      controller.chose();
    };
    const next = { key: "next", label: say("lessons.next"), icon: "next", round: true, run };
    return { ...guide(`${step}.before`), actions: [{ ...next, kind: "gold" }] };
  }

  async function restart() {
    await call("delete_game", { game: id });
    await startLesson(name, { replace: true });
  }

  function playOn() {
    playsOn = true;
    controller.askAgain();
  }

  return {
    speech,
    hides: ["replay", "share", "export", "give-up"],
    ask(usual) {
      stepsQuestion = null;
      return controller.table.lesson?.step === "end" && !playsOn ? farewell(controller.table, playOn) : usual;
    },
    banner() {
      const progress = controller.scene().table.lesson;
      return progress?.step && progress.step !== "end" ? say("lessons.banner", progress) : null;
    },
    points() {
      const now = asked();
      if (!now) return [];
      if (now.aside) return anyAnswer(now.question);
      return now.sight ? [sightOf(name, now.sight)] : nextTap(now.question, now.lesson);
    },
    refused({ code }) {
      if (code !== "off-lesson") return false;
      at.strayed = at.looked = controller.table.lesson?.step ?? "";
      controller.askAgain();
      return true;
    },
    menu: () => [
      { icon: "list", label: say("lessons.all"), href: "/lessons" },
      { icon: "again", label: say("lessons.restart"), action: () => attempt(restart) },
    ],
  };
}
