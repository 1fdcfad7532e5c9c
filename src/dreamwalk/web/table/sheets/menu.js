import { attempt } from "../../ui/attempt.js";
import { exportGame, shareDeal } from "../../ui/sharing.js";
import { openMenu } from "../../ui/sheet.js";
import { colorOf, kindOf } from "../cards.js";
import { allAnswers, firstAnswer } from "../extensions.js";
import { openShortcuts } from "../input/keys.js";
import { playAgain } from "../questions/ending.js";
import { tell } from "../wording.js";
import { confirmGiveUp } from "./confirm.js";
import { openLog } from "./log.js";

/** @import {Controller, Scene} from "../types.js" */

/** @type {Record<string, string>} The part of the rules that matters at a step, or for a kind of card. */
const RULES_FOR = {
  search: "labyrinth",
  door: "doors",
  nightmare: "nightmare",
  prophecy: "prophecy",
  order: "prophecy",
  bottom: "limbo",
  draft: "coop",
  swap: "coop",
  key: "prophecy",
  sun: "labyrinth",
  moon: "labyrinth",
};

/**
 * The part of the rules about the lifted card, the card whose look is being put back, or else the step.
 * @param {Scene} scene
 */
function rulesPart({ table, board, question, log }) {
  const { step } = table.view;
  const lifted = step === "turn" && board.hand[question?.lifted?.[0] ?? -1];
  const spent =
    step === "order" ? log.findLast((event) => event.target === "discard" && event.source !== "looking") : undefined;
  const card = lifted || spent?.card || "";
  const partFor = (/** @type {string} */ name) => firstAnswer(({ help }) => help?.rules[name]) ?? RULES_FOR[name];
  return partFor(colorOf(card)) ?? partFor(kindOf(card)) ?? partFor(step) ?? "turn";
}

/** @param {Controller} controller */
export function openTableMenu(controller) {
  const { scene, live } = controller;
  const { table } = scene;
  const part = rulesPart(scene);
  const offers = scene.replaying ? [] : table.allows.menu;
  const sameDeal = () => attempt(() => playAgain(table, table.seed ?? undefined));
  const giveUp = async () => (await confirmGiveUp(controller.table)) && attempt(() => live.change("give_up", {}));
  openMenu(tell("menu.title"), [
    { icon: "home", label: tell("menu.home"), href: "/" },
    { icon: "plus", label: tell("menu.new"), href: "/new" },
    { icon: "book", label: tell("menu.rules"), href: `/rules#${part}` },
    ...allAnswers((extension) => extension.menu?.(scene)),
    { icon: "list", label: tell("log.title"), action: () => openLog(controller) },
    offers.includes("replay") && {
      icon: "steps",
      label: tell("replay.title"),
      href: `/game/${table.id}/replay`,
    },
    table.seed !== null && offers.includes("share") && { icon: "again", label: tell("menu.same"), action: sameDeal },
    offers.includes("share") && { icon: "link", label: tell("menu.share"), action: () => shareDeal(table) },
    offers.includes("export") && { icon: "export", label: tell("menu.export"), action: () => exportGame(table) },
    matchMedia("(any-pointer: fine)").matches && {
      icon: "info",
      label: tell("shortcuts.title"),
      action: openShortcuts,
    },
    { icon: "settings", label: tell("menu.settings"), href: "/settings" },
    offers.includes("give-up") && { icon: "flag", label: tell("confirm.give-up.yes"), action: giveUp, costly: true },
  ]);
}
