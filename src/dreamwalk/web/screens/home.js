import { IS_SITE } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { say } from "../core/words.js";
import { startLesson } from "../lessons/starting.js";
import { call } from "../transport/index.js";
import { lastGame } from "../transport/last-game.js";
import { icon, picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { usualRules } from "../ui/choice.js";
import { doorPips } from "../ui/door-pips.js";
import { nameRules } from "../ui/expansions.js";
import { fan } from "../ui/fan.js";
import { isSafariUntold, nothingKeptNote, warnOfSafari } from "../ui/keeping.js";
import { languageSwitch } from "../ui/language.js";
import { addressOf, startGame } from "../ui/starting.js";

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
export async function mount(root) {
  const lead = h("div", { class: "home-lead" });
  const settingsLabel = say("shell.settings.title");
  root.classList.add("home");
  fill(
    root,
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
      nothingKeptNote(),
      lead,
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
  );
  const last = lastGame();
  const play = playButton();
  // Python takes a moment to start, and a tap meanwhile waits for it.
  if (IS_SITE) fill(lead, last ? continueLink(`/game/${last.id}`, h("small", null, nameRules(last.rules))) : play);
  // Both are asked before that tap's game is dealt, or Safari's warning would open just as the screen is left.
  const [{ games }, toLose] = await Promise.all([
    call("list_games", { status: "running", limit: 1 }),
    isSafariUntold() && call("list_games", { limit: 1 }),
  ]);
  if (games.length) fill(lead, continueButton(games[0]));
  else if (!play.isConnected) fill(lead, play);
  if (toLose && toLose.games.length > 0 && root.isConnected) warnOfSafari();
}

function playButton() {
  const rules = usualRules();
  return h(
    "button",
    { class: "button gold home-play", type: "button", onclick: oneAtATime(() => startGame({ rules })) },
    h("span", { class: "serif" }, say("shell.home.play")),
    h("small", null, nameRules(rules)),
    h("span", { class: "home-arrow" }, icon("next")),
  );
}

/** @param {import("../transport/types.js").Summary} game */
function continueButton(game) {
  return continueLink(
    addressOf(game),
    h("small", null, `${say("shell.games.turn", { turn: Math.max(1, game.turn) })} · ${nameRules(game.rules)}`),
    doorPips(game),
    h("small", { class: "home-doors" }, say("shell.games.doors", { doors: game.doors.length, of: game.doors_needed })),
  );
}

/**
 * @param {string} href
 * @param {...import("../core/dom.js").Child} about
 */
function continueLink(href, ...about) {
  const title = h("span", { class: "serif" }, say("shell.home.continue"));
  return h("a", { class: "button gold home-play", href }, title, about);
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

/** A newcomer is one tap from the first lesson; after it, the tile leads to the list. */
async function learn() {
  const [first] = (await call("list_lessons")).lessons;
  await (first.finished ? navigate("/lessons") : startLesson(first.name));
}
