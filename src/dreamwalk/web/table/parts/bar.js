import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { changeSetting, settings } from "../../core/settings.js";
import { iconButton } from "../../ui/controls.js";
import { languageSwitch } from "../../ui/language.js";
import { firstAnswer } from "../addons.js";
import { tell } from "../drawing.js";
import { openLog } from "../sheets/log.js";
import { openTableMenu } from "../sheets/menu.js";
import { openDeck } from "../sheets/piles.js";
import { isForTwo, whoseTurn } from "../together/seats.js";
import { doorsGained } from "./wall.js";

/** @import {Desk, Part} from "../types.js" */

/**
 * @param {Desk} desk
 * @returns {Part}
 */
export function bar(desk) {
  const status = h("span", { class: "bar-status" });
  const turn = h("button", { class: "bar-turn", onclick: () => openLog(desk) });
  const tools = h("div", { class: "bar-tools" });
  const title = h("h1", null, h("a", { class: "bar-brand", href: "/" }, "Dreamwalk"), status);

  /**
   * @param {string} key
   * @param {string} shape
   * @param {string} label
   * @param {() => void} onclick
   */
  function tool(key, shape, label, onclick) {
    return keyed(key, iconButton(shape, label, onclick));
  }

  return {
    element: h("div", { class: "bar" }, title, turn, tools),
    render({ board, table, question, peeking, connected }) {
      const heading =
        (!peeking && question?.title?.()) ||
        (isForTwo(table) && !table.result ? whoseTurn(table) : doorsGained(board.wall));
      const count = Math.max(1, table.view.extra.turn);
      redraw(status, heading, () => heading);
      const banner = firstAnswer(desk, (addon) => addon.banner?.());
      const phase = table.view.step === "draft" ? tell("bar.draft") : tell("bar.turn", { count });
      redraw(turn, [phase, connected, banner], () => [
        banner && h("b", { class: "bar-banner" }, banner),
        connected ? phase : h("span", { class: "bar-offline" }, tell("bar.offline")),
        h("span", { class: "sr-only" }, `. ${tell("log.title")}`),
      ]);
      const { sound } = settings;
      redraw(tools, sound, () => [
        h("div", { class: "bar-language" }, keyed("language", languageSwitch())),
        tool("sound", sound ? "sound" : "mute", tell(sound ? "bar.mute" : "bar.unmute"), () =>
          changeSetting("sound", !sound),
        ),
        tool("menu", "menu", tell("menu.title"), () => openTableMenu(desk)),
        tool("deck", "counter", tell("piles.all"), () => openDeck(desk)),
      ]);
    },
  };
}

/**
 * @param {string} key
 * @param {HTMLElement} control
 */
function keyed(key, control) {
  control.dataset.key = key;
  return control;
}
