/** One game in the list, with what can be done to it. */

import { rewriteAddress } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { language, say, sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { doorPips } from "../../ui/art.js";
import { attempt } from "../../ui/attempt.js";
import { iconButton } from "../../ui/controls.js";
import { nameRules } from "../../ui/expansions.js";
import { exportGame, shareDeal } from "../../ui/sharing.js";
import { openMenu } from "../../ui/sheet.js";
import { addressOf } from "../../ui/starting.js";
import { toast } from "../../ui/toast.js";
import { confirmDeleting } from "../phones/leaving.js";

/** @import {Summary} from "../../transport/types.js" */

/** @typedef {() => Promise<void>} Relist Asks for the lists again. */

/**
 * @param {Summary} game
 * @param {Relist} relist
 */
export function gameCard(game, relist) {
  const notes = [
    when(game.played),
    company(game),
    game.allows.badge && say(`shell.games.${game.allows.badge}`),
    game.aided.length > 0 && say("shell.games.aided"),
  ];
  const doors = say("shell.games.doors", { doors: game.doors.length, of: game.doors_needed });
  const more = say("shell.games.more", { game: `${standing(game)}, ${when(game.played)}` });
  const actions = iconButton("more", more, () => offerActions(game, relist), { id: `more-${game.id}` });
  const id = `game-${game.id}`;
  return h(
    "li",
    // The address names the card last used, so that Back returns to it.
    { id, key: id, class: ["page-panel", "games-card", game.result], onclick: () => rewriteAddress(`#${id}`) },
    h(
      "a",
      { href: addressOf(game) },
      h("span", { class: "serif" }, standing(game)),
      doorPips(game),
      h("span", { class: "sr-only" }, doors),
      h("span", { class: "games-rules" }, nameRules(game.rules)),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    actions,
  );
}

/** @param {Summary} game */
function standing(game) {
  if (game.result) return say(`shell.games.${game.ending === "gave-up" ? "gave-up" : game.result}`);
  return say("shell.games.turn", { turn: Math.max(1, game.turn) });
}

/** @param {Summary} game */
function company({ mode, partner, result, your_step, waiting_for_guest }) {
  if (mode === "solo") return null;
  if (mode !== "link") return say(`shell.games.${mode}`);
  if (waiting_for_guest) return result ? null : say("shell.games.no-guest");
  const who = partner ? say("shell.games.partner", { name: partner }) : say("shell.games.link");
  return !result && your_step ? `${who} · ${say("shell.games.your-move")}` : who;
}

/** @param {number} seconds */
function when(seconds) {
  const [date, now] = [new Date(seconds * 1000), new Date()];
  const time = date.toLocaleTimeString(language(), { timeStyle: "short" });
  if (date.toDateString() === now.toDateString()) return say("shell.games.today", { time });
  return date.toLocaleDateString(language(), { dateStyle: "medium" });
}

/** @type {(game: Summary, relist: Relist) => void} */
function offerActions(game, relist) {
  // Taking the seed out of a running game marks it aided, which its card should then show.
  const refresh = () => (game.result ? undefined : attempt(relist));
  const { menu } = game.allows;
  openMenu(`${standing(game)} · ${nameRules(game.rules)}`, [
    { icon: "play", label: say(game.result ? "shell.games.see-end" : "shell.home.continue"), href: addressOf(game) },
    menu.includes("replay") && { icon: "steps", label: say("shell.games.replay"), href: `/game/${game.id}/replay` },
    menu.includes("share") && {
      icon: "link",
      label: say("shell.deal.share"),
      action: () => shareDeal(game).then(refresh),
    },
    menu.includes("export") && {
      icon: "export",
      label: say("shell.export.action"),
      action: () => exportGame(game).then(refresh),
    },
    { icon: "trash", label: say("shell.games.delete"), action: () => remove(game, relist), costly: true },
  ]);
}

/** @param {Summary} game */
function costOfDeleting({ result, mode, waiting_for_guest, counting, puzzles, has_copy, allows }) {
  return sentences(
    !result && mode === "link" && !waiting_for_guest && !allows.travels && say("shell.games.delete-together"),
    !result && counting === "open" && !has_copy && say("shell.games.delete-running"),
    (counting === "settled" || (counting === "paper" && result)) && say("shell.games.delete-settled"),
    puzzles && say("shell.games.delete-puzzles", { count: puzzles }),
    say("shell.games.delete-over"),
  );
}

/** @type {(game: Summary, relist: Relist) => Promise<void>} */
async function remove(game, relist) {
  const text = costOfDeleting(game);
  const card = document.getElementById(`game-${game.id}`);
  const neighbor = (card?.nextElementSibling ?? card?.previousElementSibling)?.querySelector("button")?.id;
  const yes = say("shell.games.delete");
  const question = { title: say("shell.games.delete-title"), text, yes, costly: true };
  const deleting = await confirmDeleting(question, game.allows.travels && { game: game.id });
  if (deleting) await attempt(() => deleting(forget));

  async function forget() {
    await call("delete_game", { game: game.id });
    rewriteAddress("#");
    await relist();
    document.getElementById(neighbor ?? "import")?.focus({ preventScroll: true });
    toast(say("shell.games.deleted"));
  }
}
