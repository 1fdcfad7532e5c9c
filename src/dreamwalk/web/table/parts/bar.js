import { h } from "../../core/dom.js";
import { changeSetting, settings } from "../../core/settings.js";
import { iconButton } from "../../ui/controls.js";
import { firstAnswer } from "../extensions.js";
import { openLog } from "../sheets/log.js";
import { openTableMenu } from "../sheets/menu.js";
import { openDeck } from "../sheets/piles.js";
import { whoseTurn } from "../two/seats.js";
import { tell } from "../wording.js";
import { doorsGained } from "./doors.js";

/** @type {(key: string, shape: string, label: string, onclick: () => void) => import("../../core/dom.js").Child} */
const tool = (key, shape, label, onclick) => iconButton(shape, label, onclick, { "data-key": key });

/** @param {import("../types.js").Scene} scene */
export function bar(scene) {
  const { board, shown, question, peeking, connected, controller } = scene;
  const { sound } = settings;
  const isForTwo = shown.seats.length > 1 && !shown.result;
  const heading = (!peeking && question?.title) || (isForTwo ? whoseTurn(shown) : doorsGained(board.doors));
  const banner = firstAnswer((extension) => extension.banner?.(scene));
  const count = Math.max(1, shown.view.extra.turn);
  const phase = shown.view.step === "draft" ? tell("bar.draft") : tell("bar.turn", { count });
  return h(
    "div",
    { class: "bar" },
    h("h1", null, h("a", { class: "bar-brand", href: "/" }, "Dreamwalk"), h("span", { class: "bar-status" }, heading)),
    h(
      "button",
      { class: "bar-turn", onclick: () => openLog(controller) },
      banner && h("b", { class: "bar-banner" }, banner),
      connected ? phase : h("span", { class: "bar-offline" }, tell("bar.offline")),
      h("span", { class: "sr-only" }, `. ${tell("log.title")}`),
    ),
    h(
      "div",
      { class: "bar-tools" },
      tool("sound", sound ? "sound" : "mute", tell(sound ? "bar.mute" : "bar.unmute"), () =>
        changeSetting("sound", !sound),
      ),
      tool("menu", "menu", tell("menu.title"), () => openTableMenu(controller)),
      tool("deck", "counter", tell("piles.all"), () => openDeck(controller)),
    ),
  );
}
