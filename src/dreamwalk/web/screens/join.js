/** The guest's side of an invitation. Its code is in the fragment, which no server or proxy logs. */

import { IS_SITE } from "../core/address.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { awaitDeal, readInvitation } from "../features/phones/joining.js";
import { call } from "../transport/index.js";
import { playerNow } from "../transport/player.js";
import { picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { button } from "../ui/controls.js";
import { listRules } from "../ui/expansions.js";
import { cautionNotes } from "../ui/keeping.js";
import { notice } from "../ui/page.js";
import { enterGame, LONGEST_NAME } from "../ui/starting.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {object} Invited
 * @property {string} rules
 * @property {string} host
 * @property {string} name
 * @property {(name: string, byRelay: boolean) => Promise<unknown>} accept
 * @property {(() => string) | null} [carriers] On the site: who would carry the turns, or null for links alone.
 */

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { hash: code, signal }) {
  const { name } = await playerNow();
  if (IS_SITE) {
    const { known, rival, ...invited } = await readInvitation(code);
    if (signal.aborted) return;
    if (known) return awaitDeal(root, known, signal);
    if (rival) {
      toast(say("phones.crossed"));
      return navigate(`/game/${rival}/invite`, { replace: true });
    }
    root.classList.add("invite-choice");
    /** @type {Invited["accept"]} A relay may turn the guest away at once, so the invitation is not read again. */
    const accept = async (name, byRelay) => awaitDeal(root, await invited.accept(name, byRelay), signal);
    return void show(root, view, { ...invited, name, accept });
  }
  const { rules, host, table } = await call("read_invitation", { code });
  if (signal.aborted) return;
  if (table) return navigate(`/game/${table}`, { replace: true });
  const accept = (/** @type {string} */ name) =>
    enterGame(call("accept_invitation", { code, name }), { replace: true });
  show(root, view, { rules, host, name, accept });
}

/** @type {import("../core/view.js").View<Invited>} */
function view({ rules, host, name, accept, carriers }, update) {
  const field = h("input", {
    id: "name",
    class: "field",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    value: name,
    oninput: (event) => update({ name: event.target.value }),
  });
  const accepting = (/** @type {boolean} */ byRelay) => oneAtATime(() => accept(name, byRelay));
  const title = host ? say("shell.join.title-name", { name: host }) : say("shell.join.title");
  return notice(
    { art: picture("scenes/partners"), title, text: say("shell.join.about") },
    listRules(rules),
    IS_SITE && cautionNotes(),
    h(
      "form",
      { class: "page-notice-rest", onsubmit: accepting(Boolean(carriers)) },
      h("label", { class: "row-words" }, h("span", { class: "row-about" }, say("shell.join.name")), field),
      IS_SITE && h("p", { class: "share-reach" }, carriers ? carriers() : say("phones.choice.only-links")),
      h("button", { class: "button gold" }, say("shell.join.accept")),
      carriers && button(say("phones.choice.join-by-links"), accepting(false), { id: "by-links" }),
    ),
    h("a", { class: "button plain", href: "/rules" }, say("shell.home.rules")),
  );
}
