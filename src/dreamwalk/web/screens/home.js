import { IS_SITE } from "../core/address.js";
import { h } from "../core/dom.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { doorPips, fan, icon, picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { usualRules } from "../ui/choice.js";
import { nameRules } from "../ui/expansions.js";
import { cautionNotes, isSafariUntold, warnOfSafari } from "../ui/keeping.js";
import { languageSwitch } from "../ui/language.js";
import { addressOf } from "../ui/starting.js";
import { followLead, learn } from "./home-choices.js";

/** @typedef {import("../transport/lead.js").Lead | null | undefined} Lead The game to continue, none, or not known yet. */

/** A tile's words are `shell.home.NAME` and `shell.home.NAME-about`. */
const TILES = [
  { name: "new", href: "/new", art: () => fan("back", "red-sun") },
  {
    name: "daily",
    href: "/daily",
    art: () => h("b", { class: "home-date", "aria-hidden": true }, new Date().getDate()),
  },
  { name: "learn", href: "/lessons", art: () => picture("scenes/walker") },
  { name: "together", href: "/together", art: () => picture("scenes/partners") },
];

/** Each is a route, with its icon. */
const SHORTCUTS = {
  journey: "map",
  practice: "hint",
  strategy: "steps",
  statistics: "chart",
  study: "search",
  paper: "counter",
  games: "list",
  rules: "book",
};

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  root.classList.add("home");
  const play = (/** @type {string} */ rules) => choices.play(rules);
  const update = show(root, ({ lead }) => view(lead, play), { lead: /** @type {Lead} */ (undefined) });
  const choices = followLead((lead) => update({ lead }), signal);
  // Both are asked before a tap's game is dealt, or Safari's warning would open just as the screen is left.
  const [, toLose] = await Promise.all([choices.known, isSafariUntold() && call("list_games", { limit: 1 })]);
  if (toLose && toLose.games.length > 0 && root.isConnected) warnOfSafari();
}

/**
 * @param {Lead} lead
 * @param {(rules: string) => Promise<void>} play
 */
function view(lead, play) {
  const settingsLabel = say("shell.settings.title");
  const offer = lead === undefined ? IS_SITE && looking() : lead ? continueButton(lead) : playButton(play);
  return [
    h(
      "header",
      { class: "home-scene" },
      picture("scenes/home", { class: "home-panorama", fetchpriority: "high" }),
      h(
        "div",
        { class: "home-title" },
        h("h1", null, "Dreamwalk"),
        h("p", { class: "serif" }, say("shell.home.tagline")),
      ),
    ),
    h(
      "div",
      { class: "home-actions" },
      cautionNotes(),
      h("div", { class: "home-lead" }, offer),
      h("nav", { class: "home-tiles", "aria-label": say("shell.home.menu") }, TILES.map(tile)),
      h(
        "nav",
        { class: "home-shortcuts", "aria-label": say("shell.home.more") },
        Object.entries(SHORTCUTS).map(shortcut),
      ),
      h("p", { class: "home-credit" }, say("shell.credit")),
    ),
    h(
      "div",
      { class: "home-corners" },
      languageSwitch(),
      h(
        "a",
        { class: "icon-button", href: "/settings", "aria-label": settingsLabel, title: settingsLabel },
        icon("settings"),
      ),
    ),
  ];
}

function looking() {
  return h("p", { class: "page-panel page-waiting home-looking", role: "status" }, say("shell.home.looking"));
}

/** @param {(rules: string) => Promise<void>} play */
function playButton(play) {
  const rules = usualRules();
  return h(
    "button",
    { class: "button gold home-play", type: "button", onclick: oneAtATime(() => play(rules)) },
    h("span", { class: "serif" }, say("shell.home.play")),
    h("small", null, nameRules(rules)),
    h("span", { class: "home-arrow" }, icon("next")),
  );
}

/** @param {import("../transport/lead.js").Lead} game */
function continueButton(game) {
  return h(
    "a",
    { class: "button gold home-play", href: addressOf(game) },
    h("span", { class: "serif" }, say("shell.home.continue")),
    h("small", null, `${say("shell.games.turn", { turn: Math.max(1, game.turn) })} · ${nameRules(game.rules)}`),
    doorPips(game),
    h("small", { class: "home-doors" }, say("shell.games.doors", { doors: game.doors.length, of: game.doors_needed })),
  );
}

/** @param {(typeof TILES)[number]} tile */
function tile({ name, href, art }) {
  return h(
    "a",
    { class: "page-panel home-tile", href, onclick: name === "learn" ? oneAtATime(learn) : undefined },
    h("span", { class: "serif" }, say(`shell.home.${name}`)),
    h("span", { class: "home-tile-art" }, art()),
    h("small", null, say(name === "together" && IS_SITE ? "shell.site.together-about" : `shell.home.${name}-about`)),
  );
}

/** @param {[name: string, shape: string]} shortcut */
function shortcut([name, shape]) {
  return h("a", { href: `/${name}` }, icon(shape), say(`shell.home.short.${name}`));
}
