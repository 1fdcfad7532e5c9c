/** The guest's side of an invitation. Its code is in the fragment, which no server or proxy logs. */

import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { playerNow } from "../transport/player.js";
import { picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { listRules } from "../ui/expansions.js";
import { notice } from "../ui/page.js";
import { enterGame, LONGEST_NAME } from "../ui/starting.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { hash: code, signal }) {
  const [{ name }, { rules, host, table }] = [await playerNow(), await call("read_invitation", { code })];
  if (signal.aborted) return;
  if (table) return navigate(`/game/${table}`, { replace: true });
  show(root, view, { code, rules, host, name });
}

/** @type {import("../core/view.js").View<{code: string, rules: string, host: string | null, name: string}>} */
function view({ code, rules, host, name }, update) {
  const field = h("input", {
    id: "name",
    class: "field",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    value: name,
    oninput: (event) => update({ name: event.target.value }),
  });
  const onsubmit = oneAtATime(() => enterGame(call("accept_invitation", { code, name }), { replace: true }));
  const title = host ? say("shell.join.title-name", { name: host }) : say("shell.join.title");
  return notice(
    { art: picture("scenes/partners"), title, text: say("shell.join.about") },
    listRules(rules),
    h(
      "form",
      { class: "page-notice-rest", onsubmit },
      h("label", { class: "row-words" }, h("span", { class: "row-about" }, say("shell.join.name")), field),
      h("button", { class: "button gold" }, say("shell.join.accept")),
    ),
    h("a", { class: "button plain", href: "/rules" }, say("shell.home.rules")),
  );
}
