/** Where a shared deal's link leads. Opening it starts nothing, so a link preview or a reload makes no game. */

import { nameDay, today } from "../../core/days.js";
import { h } from "../../core/dom.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { fan } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button } from "../../ui/controls.js";
import { listRules } from "../../ui/expansions.js";
import { cautionNotes } from "../../ui/keeping.js";
import { notice } from "../../ui/page.js";
import { sideBySide } from "../../ui/results.js";
import { startGame, startLesson } from "../../ui/starting.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const { query } = visit;
  const [typed = "", seed] = [query.get("rules")?.replaceAll("+", " "), query.get("seed") ?? ""];
  const challenge = [query.get("result"), query.get("from")].filter(Boolean).join(" ");
  const deal = await call("read_deal", { rules: typed, seed, challenge, by: query.get("by") ?? "", today: today() });
  if (visit.signal.aborted) return;
  const { rules, seats, hidden_hands, sender, own, running, is_own, day } = deal;
  const forTwo = new URLSearchParams({ rules, seed, hands: hidden_hands ? "hidden" : "open", result: challenge });
  // A link stays in its chat, so its sender may open it too.
  const topic = !sender ? "shared" : is_own ? "yours" : own && query.has("answer") ? "answer" : "challenge";
  const play = (/** @type {import("../../ui/starting.js").Deal} */ game) =>
    oneAtATime(() => startGame({ ...game, today: today() }, { replace: true }));
  const learn = oneAtATime(() => startLesson("base", { returns: true }));

  function ways() {
    if (running) return h("a", { class: "button gold", href: `/game/${running}` }, say("shell.home.continue"));
    const label = say(own ? "shell.deal.again" : "shell.deal.play");
    if (seats > 1) return h("a", { class: "button gold", href: `/together?${forTwo}` }, label);
    const playThis = button(label, play({ rules, seed, challenge }), { kind: own ? undefined : "gold" });
    return own
      ? [button(say("shell.deal.another"), play({ rules }), { kind: "gold" }), playThis]
      : [playThis, button(say("shell.deal.learn"), learn, { kind: "plain" })];
  }

  show(root, () => {
    const isSigned = sender?.name && topic !== "yours";
    const title = isSigned ? say(`shell.deal.${topic}-from`, sender) : say(`shell.deal.${topic}`);
    const state = running ? "begun" : own ? "played" : day ? "daily" : "invites";
    const text = say(`shell.deal.${state}`, {
      day: day && nameDay(day, { day: "numeric", month: "long" }).replace(" ", "\u00a0"),
    });
    return notice(
      { art: fan("blue-moon", "back", "red-sun"), title, text },
      listRules(rules),
      topic === "yours" ? sideBySide(null, sender) : sender && sideBySide(sender, own),
      cautionNotes(),
      ways(),
    );
  });
}
