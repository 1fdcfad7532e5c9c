import { IS_SITE } from "../core/address.js";
import { nameDay, today } from "../core/days.js";
import { h } from "../core/dom.js";
import { show } from "../core/view.js";
import { say } from "../core/words.js";
import { call } from "../transport/index.js";
import { doorPips, icon, picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { usualRules } from "../ui/choice.js";
import { nameRules } from "../ui/expansions.js";
import { cautionNotes, isSafariUntold, warnOfSafari } from "../ui/keeping.js";
import { languageSwitch } from "../ui/language.js";
import { openMenu } from "../ui/sheet.js";
import { addressOf } from "../ui/starting.js";
import { followLead, learn, standing } from "./home-choices.js";

/** @typedef {import("../transport/lead.js").Lead | null | undefined} Lead The game to continue, none, or not known yet. */

/** @typedef {Awaited<ReturnType<typeof standing>>} Standing */

/** The sheet's routes, with their icons. */
const THE_REST = {
  new: "plus",
  games: "list",
  statistics: "chart",
  study: "search",
  paper: "counter",
  settings: "settings",
};

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal }) {
  root.classList.add("home");
  const play = (/** @type {string} */ rules) => choices.play(rules);
  /** @type {{lead?: Lead, stands?: Standing}} */
  const state = {};
  const update = show(root, ({ lead, stands }) => view(lead, stands, play), state);
  const choices = followLead((lead) => update({ lead }), signal);
  // Both are asked before a tap's game is dealt, or Safari's warning would open just as the screen is left.
  const [, { games }] = await Promise.all([choices.known, call("list_games", { limit: 1 })]);
  if (!games.length || !root.isConnected) return;
  if (isSafariUntold()) warnOfSafari();
  // Without it the tiles keep their usual words.
  standing().then(
    (stands) => update({ stands }),
    () => {},
  );
}

/**
 * @param {Lead} lead
 * @param {Standing | undefined} stands
 * @param {(rules: string) => Promise<void>} play
 */
function view(lead, stands, play) {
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
      h("nav", { class: "home-tiles", "aria-label": say("shell.home.menu") }, tiles(stands)),
      moreButton(say(lead ? "shell.home.new-and-more" : "shell.home.more")),
      h("p", { class: "home-credit" }, say("shell.credit")),
    ),
    h("div", { class: "home-corners" }, languageSwitch()),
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
  const { waits, partner } = game;
  const turn = say("shell.games.turn", { turn: Math.max(1, game.turn) });
  const about = waits && partner ? say("shell.games.partner", { name: partner }) : turn;
  return h(
    "a",
    { class: "button gold home-play", href: addressOf(game) },
    h("span", { class: "serif" }, say(waits ? `phones.waits.${waits}` : "shell.home.continue")),
    h("small", null, `${about} · ${nameRules(game.rules)}`),
    doorPips(game),
    h("small", { class: "home-doors" }, say("shell.games.doors", { doors: game.doors.length, of: game.doors_needed })),
  );
}

/** @param {Standing} [stands] */
function tiles(stands) {
  const { streak = 0, isDailyDone = false, lights = 0, next = null, due = 0 } = stands ?? {};
  const home = (/** @type {string} */ key, values = {}) => say(`shell.home.${key}`, values);
  const date = nameDay(today(), { day: "numeric", month: "long" });
  const daily = streak
    ? home(isDailyDone ? "streak-kept" : "streak", { count: streak })
    : isDailyDone
      ? home("daily-done")
      : date;
  const journey = next
    ? home("next-stop", { name: say(`progress.journey.dreams.${next}`) })
    : home(lights ? "journey-done" : "journey-about");
  return [
    tile("daily", "/daily", picture("cards/blue-moon"), daily),
    tile("journey", "/journey", picture(lights ? "doors/green-lit" : "doors/green-dark"), journey),
    tile(
      "learn",
      "/lessons",
      picture("scenes/walker"),
      due ? say("lessons.ways.due", { count: due }) : home("learn-about"),
    ),
    tile("together", "/together", picture("scenes/partners"), home("together-about")),
  ];
}

/** @type {(name: string, href: string, art: import("../core/dom.js").Child, about: string) => import("../core/dom.js").Child} */
function tile(name, href, art, about) {
  return h(
    "a",
    { class: "page-panel home-tile", href, onclick: name === "learn" ? oneAtATime(learn) : undefined },
    h("span", { class: "serif" }, say(`shell.home.${name}`)),
    h("span", { class: "home-tile-art" }, art),
    h("small", null, about),
  );
}

/** @param {string} label */
function moreButton(label) {
  const items = () =>
    Object.entries(THE_REST).map(([name, shape]) => ({
      icon: shape,
      label: say(`shell.home.rest.${name}`),
      href: `/${name}`,
    }));
  const onclick = () => openMenu(label, items());
  return h(
    "button",
    { class: "button home-more", type: "button", "aria-haspopup": "dialog", onclick },
    icon("more"),
    label,
  );
}
