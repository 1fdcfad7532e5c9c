/** The host's invitation, which gives way to the table when the guest sits down. */

import { h } from "../core/dom.js";
import { navigate, remount } from "../core/router.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { showInvitation } from "../features/phones/inviting.js";
import { call } from "../transport/index.js";
import { openTable } from "../transport/live.js";
import { picture } from "../ui/art.js";
import { linkCard } from "../ui/link-card.js";
import { notice } from "../ui/page.js";
import { toast } from "../ui/toast.js";

/** @import {Table} from "../transport/types.js" */

/** @type {Map<string, import("../transport/types.js").Link>} So that a game's link stays the same while the page lives. */
const links = new Map();

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { params: { id }, signal }) {
  const toTable = () => navigate(`/game/${id}`, { replace: true });
  const waits = (/** @type {Table} */ table) => !table.result && table.seats.some((seat) => seat.kind === "open");

  /** @param {Table} table */
  function onTable(table) {
    if (waits(table)) return;
    const name = table.seats.find((seat) => seat.kind === "partner")?.name;
    if (!table.result) toast(name ? say("shell.invite.joined-name", { name }) : say("shell.invite.joined"));
    toTable();
  }

  /** Between two phones an offer of a rematch gives way to the partner's, which the last game's table shows. */
  function onGone() {
    const after = live.table.post?.after;
    return after ? navigate(`/game/${after}`, { replace: true }) : remount();
  }

  const live = await openTable(id, { signal, onTable, onGone });
  const { table } = live;
  if (signal.aborted) return;
  if (!waits(table)) return toTable();
  if (table.allows.travels) return showInvitation(root, table, signal);
  const link = links.get(id) ?? (await call("invite", { game: id }));
  links.set(id, link);
  if (signal.aborted) return;
  root.classList.add("invite");
  const topic = table.is_rematch ? "rematch" : "invite";
  show(root, () =>
    notice(
      { art: picture("scenes/partners"), title: say(`shell.${topic}.title`), text: say(`shell.${topic}.about`) },
      linkCard(link),
      h("p", { class: "page-waiting" }, say("shell.invite.waiting")),
      h("a", { class: "button plain", href: `/game/${id}` }, say("shell.invite.table")),
    ),
  );
}
