/** Where a shared deal's link leads. Opening it starts nothing, so a link preview or a reload makes no game. */

import { h } from "../core/dom.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { outcomeLine } from "../features/progress/score.js";
import { call } from "../transport/index.js";
import { fan } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { button } from "../ui/controls.js";
import { listRules } from "../ui/expansions.js";
import { cautionNotes } from "../ui/keeping.js";
import { notice } from "../ui/page.js";
import { startGame } from "../ui/starting.js";
import { mount as showNoSuchPage } from "./trouble.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, visit) {
  const [typed, seed] = [visit.query.get("rules")?.replaceAll("+", " "), visit.query.get("seed")];
  const challenge = visit.query.get("result") ?? "";
  if (!typed || !seed) return showNoSuchPage(root, visit);
  const { rules, seats, hidden_hands, sender } = await call("read_rules", { rules: typed, challenge });
  if (visit.signal.aborted) return;
  const forTwo = new URLSearchParams({ rules, seed, hands: hidden_hands ? "hidden" : "open" });
  if (sender) forTwo.set("result", challenge);
  const start = oneAtATime(() => startGame({ rules, seed, challenge }, { replace: true }));
  show(root, () =>
    notice(
      {
        art: fan("blue-moon", "back", "red-sun"),
        title: say("shell.deal.title"),
        text: say("shell.deal.invites", { seed }),
      },
      listRules(rules),
      sender && h("p", { id: "sender" }, outcomeLine("sender", sender)),
      cautionNotes(),
      seats > 1
        ? h("a", { class: "button gold", href: `/together?${forTwo}` }, say("shell.deal.play"))
        : button(say("shell.deal.play"), start, { kind: "gold" }),
      h("a", { class: "button plain", href: "/rules" }, say("shell.home.rules")),
    ),
  );
}
