/** Where a shared deal's link leads. Opening it starts nothing, so a link preview or a reload makes no game. */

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
import { startGame } from "../../ui/starting.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const { query } = visit;
  const [typed = "", seed] = [query.get("rules")?.replaceAll("+", " "), query.get("seed") ?? ""];
  const challenge = [query.get("result"), query.get("from")].filter(Boolean).join(" ");
  const { rules, seats, hidden_hands, sender, own } = await call("read_deal", { rules: typed, seed, challenge });
  if (visit.signal.aborted) return;
  const forTwo = new URLSearchParams({ rules, seed, hands: hidden_hands ? "hidden" : "open", result: challenge });
  const isAnswer = sender && own;
  const play = (/** @type {import("../../ui/starting.js").Deal} */ deal) =>
    oneAtATime(() => startGame(deal, { replace: true }));
  show(root, () => {
    const topic = isAnswer ? "answer" : sender ? "challenge" : "shared";
    const title = sender?.name ? say(`shell.deal.${topic}-from`, sender) : say(`shell.deal.${topic}`);
    const label = say(own ? "shell.deal.again" : "shell.deal.play");
    const kind = isAnswer ? undefined : "gold";
    return notice(
      { art: fan("blue-moon", "back", "red-sun"), title, text: say(own ? "shell.deal.played" : "shell.deal.invites") },
      listRules(rules),
      sender && sideBySide(sender, own),
      cautionNotes(),
      isAnswer && seats === 1 && button(say("shell.deal.another"), play({ rules }), { kind: "gold" }),
      seats > 1
        ? h("a", { class: ["button", kind], href: `/together?${forTwo}` }, label)
        : button(label, play({ rules, seed, challenge }), { kind }),
      !own && h("a", { class: "button plain", href: "/lessons" }, say("shell.deal.learn")),
    );
  });
}
