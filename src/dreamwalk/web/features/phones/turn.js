/** Where a turn's link leads. It gives way to the table at once, unless the turn is refused. */

import { IS_SITE, publicUrl } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { navigate, remount } from "../../core/router.js";
import { show } from "../../core/view.js";
import { onLanguageChange, say } from "../../core/words.js";
import { ApiError } from "../../transport/error.js";
import { picture } from "../../ui/art.js";
import { linkCard } from "../../ui/link-card.js";
import { notice } from "../../ui/page.js";
import { takeLink } from "./links.js";

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { hash: code, signal }) {
  if (!IS_SITE) throw new ApiError(say("app.needs-site"), "bad-invitation");
  try {
    const address = await takeLink(code);
    if (!signal.aborted) await navigate(address, { replace: true });
  } catch (error) {
    if (!(error instanceof ApiError && /^(letter-(?!newer)|no-mailbox|seat-taken|game-over)/.test(error.code)))
      throw error;
    onLanguageChange(remount, signal);
    const isElsewhere = error.code === "no-mailbox";
    const title = say(isElsewhere ? "phones.elsewhere" : "phones.refused");
    show(root, () =>
      notice(
        { art: picture("scenes/limbo"), title, text: error.message },
        isElsewhere && linkCard({ url: publicUrl(`/turn#${code}`), reach: "public" }),
        h("a", { class: ["button", isElsewhere ? "plain" : "gold"], href: "/" }, say("shell.trouble.home")),
      ),
    );
  }
}
