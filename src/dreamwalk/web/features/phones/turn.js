/** Where a turn's link leads. It gives way to the table at once, unless the turn is refused. */

import { IS_SITE, publicUrl } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { navigate, remount } from "../../core/router.js";
import { show } from "../../core/view.js";
import { onLanguageChange, say, sentences } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { picture } from "../../ui/art.js";
import { linkCard } from "../../ui/link-card.js";
import { notice } from "../../ui/page.js";
import { latestLink, needsReply, openLink, takeLink } from "./links.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { hash: code, signal }) {
  if (!IS_SITE) throw new ApiError(say("app.needs-site"), "bad-invitation");
  try {
    const address = await takeLink(code);
    if (!signal.aborted) await navigate(address, { replace: true });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const isClosed = needsReply(error) || error.code === "invitation-closed";
    if (!isClosed && !/^(letter-(?!newer)|no-mailbox|guest-left)/.test(error.code)) throw error;
    onLanguageChange(remount, signal);
    const isElsewhere = error.code === "no-mailbox";
    const reply = needsReply(error) && (await latestLink((await openLink(code)).mailbox.name)).url;
    const url = isElsewhere ? publicUrl(`/turn#${code}`) : reply;
    const title = say(`phones.${isElsewhere ? "elsewhere" : isClosed ? "closed" : "refused"}`);
    const text = sentences(error.message, reply && say("phones.reply"));
    if (signal.aborted) return;
    show(root, () =>
      notice(
        { art: picture("scenes/limbo"), title, text },
        url && linkCard({ url, reach: "public" }),
        h("a", { class: ["button", url ? "plain" : "gold"], href: "/" }, say("shell.trouble.home")),
      ),
    );
  }
}
