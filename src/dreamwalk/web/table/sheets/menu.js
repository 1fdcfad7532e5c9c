import { changeSetting, settings } from "../../core/settings.js";
import { hidesHands } from "../../ui/expansions.js";
import { LANGUAGE_NAMES } from "../../ui/language.js";
import { exportGame, shareDeal } from "../../ui/sharing.js";
import { openMenu } from "../../ui/sheet.js";
import { tell } from "../drawing.js";
import { kindOf } from "../parts/card.js";
import { confirmed } from "./confirm.js";
import { openLog } from "./log.js";
import { openShortcuts } from "./shortcuts.js";

/** @import {Desk, Scene} from "../types.js" */

/** @type {Record<string, string[]>} The part of the rules that matters at each step. */
const RULES_FOR = {
  labyrinth: ["search"],
  doors: ["door"],
  nightmare: ["nightmare"],
  prophecy: ["prophecy", "order"],
  spells: ["draw", "pay", "planning", "paradox", "bottom"],
  towers: ["tower"],
  premonitions: ["resolve", "forfeit", "keys"],
  "happy-dream": ["happy-dream", "foresee", "seek"],
  coop: ["draft", "swap"],
};

/** @type {Record<string, string>} */
const RULES_FOR_CARD = { tower: "towers", key: "prophecy", sun: "labyrinth", moon: "labyrinth" };

/**
 * The part of the rules about the lifted card, the card whose look is being put back, or else the step.
 * @param {Scene} scene
 */
function rulesPart({ table, board, question, log }) {
  const { step } = table.view;
  const lifted = step === "turn" && board.hand[question?.lifted?.()[0] ?? -1];
  const spent =
    step === "order" ? log.findLast((event) => event.target === "discard" && event.source !== "looking") : undefined;
  const card = lifted || spent?.card || "";
  return (
    RULES_FOR_CARD[kindOf(card)] ?? Object.keys(RULES_FOR).find((name) => RULES_FOR[name].includes(step)) ?? "turn"
  );
}

/** @param {Desk} desk */
export function openTableMenu(desk) {
  const { table, replaying } = desk.scene();
  const part = rulesPart(desk.scene());
  const language = LANGUAGE_NAMES[settings.language === "pl" ? 1 : 0];
  const secret = hidesHands(table.rules) && !table.result;
  const hidden = new Set(desk.addons.flatMap((addon) => addon.hides ?? []));
  if (secret) hidden.add("share").add("export");
  if (secret && table.mode === "device") hidden.add("replay");
  if (replaying) hidden.add("replay").add("share").add("export");
  if (replaying || table.result) hidden.add("give-up");
  const giveUp = async () => (await confirmed("give-up")) && desk.giveUp();
  openMenu(tell("menu.title"), [
    { icon: "home", label: tell("menu.home"), href: "/" },
    { icon: "plus", label: tell("menu.new"), href: "/new" },
    { icon: "book", label: tell("menu.rules"), href: `/rules#${part}` },
    ...desk.addons.flatMap((addon) => addon.menu?.() ?? []),
    { icon: "list", label: tell("log.title"), action: () => openLog(desk) },
    !hidden.has("replay") && {
      icon: "steps",
      label: tell("replay.title"),
      href: `/game/${table.id}/replay`,
    },
    !hidden.has("share") && { icon: "link", label: tell("menu.share"), action: () => shareDeal(table) },
    !hidden.has("export") && { icon: "export", label: tell("menu.export"), action: () => exportGame(table) },
    matchMedia("(any-pointer: fine)").matches && {
      icon: "info",
      label: tell("shortcuts.title"),
      action: openShortcuts,
    },
    { icon: "settings", label: tell("menu.settings"), href: "/settings" },
    { icon: "table/language", label: language.label, action: () => changeSetting("language", language.value) },
    !hidden.has("give-up") && { icon: "flag", label: tell("confirm.give-up.yes"), action: giveUp, costly: true },
  ]);
}
