/** The journey: a map for each chapter, and the chosen one's card. */

import { h } from "../../core/dom.js";
import { keepInAddress, navigate } from "../../core/router.js";
import { show } from "../../core/view.js";
import { say } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { picture } from "../../ui/art.js";
import { oneAtATime } from "../../ui/attempt.js";
import { button, segmented } from "../../ui/controls.js";
import { depthMoons } from "../../ui/depth.js";
import { listRules } from "../../ui/expansions.js";
import { page } from "../../ui/page.js";
import { enterGame, startLesson } from "../../ui/starting.js";
import { panel, words } from "../progress/parts.js";

/** @import {Dream} from "../../transport/types.js" */
/** @typedef {{dreams: Dream[], next: string | null, untaken: string[], chosen: Dream}} Journey `untaken` names lessons. */

/** How far down the map each dream stands, in percent, by lands from the bottom up. */
const DOWN = [
  [88, 90, 86],
  [65, 67, 64],
  [43, 45, 42],
  [23, 21, 15],
];
const ACROSS = [18, 50, 82];

export const styles = ["features/journey/journey.css", "features/progress/progress.css"];

/** @type {import("../../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  const [{ dreams, next }, { lessons }] = await Promise.all([call("show_journey"), call("list_lessons")]);
  const untaken = lessons.filter((lesson) => !lesson.finished).map((lesson) => lesson.name);
  const named = (/** @type {string | null} */ name) => dreams.find((dream) => dream.name === name);
  show(root, view, {
    dreams,
    next,
    untaken,
    chosen: named(query.get("dream")) ?? named(next) ?? dreams[dreams.length - 1],
  });
}

/** @type {import("../../core/view.js").View<Journey>} */
function view(journey, update) {
  const { dreams, next, untaken, chosen } = journey;
  const inChapter = (/** @type {string} */ chapter) => dreams.filter((dream) => dream.chapter === chapter);
  const chapter = inChapter(chosen.chapter);

  /** @param {Dream} dream */
  function choose(dream) {
    keepInAddress("dream", dream.name);
    update({ chosen: dream });
  }

  const chapters = segmented({
    id: "chapter",
    label: words("journey.chapter"),
    options: [...new Set(dreams.map(({ chapter }) => chapter))].map((value) => ({
      value,
      label: words(`journey.chapters.${value}`),
    })),
    value: chosen.chapter,
    onchange: (name) => choose(inChapter(name).find(({ wins }) => !wins) ?? inChapter(name)[0]),
  });
  const place = [
    words("journey.number", { number: chapter.indexOf(chosen) + 1, of: chapter.length }),
    chosen.name === next && words("journey.suggested"),
  ];
  const card = dreamCard(chosen, place.filter(Boolean).join(" · "), untaken.includes(chosen.rules));
  return page(
    words("journey.title"),
    h(
      "div",
      { class: "journey" },
      chapters,
      map(journey, chapter, choose),
      h("div", { class: "journey-card", "aria-live": "polite" }, card),
    ),
  );
}

/**
 * @param {Journey} journey
 * @param {Dream[]} chapter
 * @param {(dream: Dream) => void} choose
 */
function map(journey, chapter, choose) {
  const [lit, of] = [chapter.filter((dream) => dream.wins).length, chapter.length];
  return h(
    "div",
    { key: journey.chosen.chapter, class: "journey-map", role: "group", "aria-label": words("journey.map") },
    picture(`scenes/journey-${journey.chosen.chapter}`),
    h("p", null, lit < of ? words("journey.lights", { lit, of }) : words("journey.complete")),
    chapter.map((dream, at) =>
      stop(dream, at, journey, () => {
        choose(dream);
        document.querySelector(".journey-card")?.scrollIntoView({ block: "nearest" });
      }),
    ),
  );
}

/**
 * @param {Dream} dream
 * @param {number} at
 * @param {Journey} journey
 * @param {() => void} onclick
 */
function stop({ name, door, wins }, at, { next, chosen }, onclick) {
  const isNext = name === next;
  const [land, nth] = [Math.floor(at / ACROSS.length), at % ACROSS.length];
  const across = land % 2 ? 100 - ACROSS[nth] : ACROSS[nth];
  const state = [words(wins ? "journey.is-lit" : "journey.is-dark"), isNext && words("journey.suggested")];
  return h(
    "button",
    {
      id: `dream-${name}`,
      class: ["journey-stop", wins && "lit"],
      style: { left: `${across}%`, top: `${DOWN[land][nth]}%` },
      "aria-pressed": name === chosen.name,
      onclick,
    },
    picture(`doors/${door}-${wins ? "lit" : isNext ? "next" : "dark"}`, { class: "journey-door" }),
    isNext && picture("scenes/walker", { class: "journey-walker" }),
    h("span", { class: "journey-name" }, words(`journey.dreams.${name}`)),
    h("span", { class: "sr-only" }, `, ${state.filter(Boolean).join(", ")}`),
  );
}

/**
 * @param {Dream} dream
 * @param {string} place
 * @param {boolean} hasLesson One that the player has not taken.
 */
function dreamCard(dream, place, hasLesson) {
  const { name, rules, games, wins, unaided, running } = dream;
  const play = oneAtATime(() =>
    running ? navigate(`/game/${running}`) : enterGame(call("start_dream", { dream: name })),
  );
  const learn = oneAtATime(() => startLesson(rules, { returns: true }));
  const tally = games ? (wins && !unaided ? "only-aided" : "tally") : "untried";
  return panel(
    "journey-dream",
    words(`journey.dreams.${name}`),
    h("p", { class: "progress-kicker" }, place),
    listRules(rules),
    depthMoons(dream.measured),
    h("p", { class: "row-about" }, words(`journey.${tally}`, { wins, games })),
    h(
      "div",
      { class: "button-row" },
      hasLesson && button(words("journey.lesson"), learn),
      button(running ? say("shell.home.continue") : words("journey.play"), play, { kind: "gold", id: "play" }),
    ),
  );
}
