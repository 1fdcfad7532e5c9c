/** The journey: a map for each chapter, and the chosen one's card. */

import { findAll, h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { keepInAddress, navigate } from "../core/router.js";
import { say } from "../core/words.js";
import { startLesson } from "../lessons/starting.js";
import { call } from "../transport/index.js";
import { picture } from "../ui/art.js";
import { oneAtATime } from "../ui/attempt.js";
import { button, segmented } from "../ui/controls.js";
import { depthLines } from "../ui/depth.js";
import { listRules } from "../ui/expansions.js";
import { showPage } from "../ui/page.js";
import { enterGame } from "../ui/starting.js";
import { panel, styled, words } from "./parts.js";

/** @import {Dream} from "../transport/types.js" */

/** How far down the map each dream stands, in percent, by lands from the bottom up. */
const DOWN = [
  [88, 90, 86],
  [65, 67, 64],
  [43, 45, 42],
  [23, 21, 15],
];
const ACROSS = [18, 50, 82];

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query }) {
  const [{ dreams, next }, { lessons }] = await styled(Promise.all([call("show_journey"), call("list_lessons")]));
  const untaken = lessons.filter((lesson) => !lesson.finished).map((lesson) => lesson.name);
  const named = (/** @type {string | null} */ name) => dreams.find((dream) => dream.name === name);
  const inChapter = (/** @type {string} */ chapter) => dreams.filter((dream) => dream.chapter === chapter);
  const map = h("div", { class: "journey-map", role: "group", "aria-label": words("journey.map") });
  const card = h("div", { class: "journey-card", "aria-live": "polite" });

  /** @param {Dream} dream */
  function show(dream) {
    const chapter = inChapter(dream.chapter);
    redraw(map, dream.chapter, () => drawMap(chapter, next, choose));
    for (const one of findAll(map, "button")) one.ariaPressed = String(one.id === `dream-${dream.name}`);
    const place = [
      words("journey.number", { number: chapter.indexOf(dream) + 1, of: chapter.length }),
      dream.name === next && words("journey.suggested"),
    ];
    redraw(card, dream.name, () => dreamCard(dream, place.filter(Boolean).join(" · "), untaken.includes(dream.rules)));
  }

  /** @param {Dream} dream */
  function choose(dream) {
    keepInAddress("dream", dream.name);
    show(dream);
    card.scrollIntoView({ block: "nearest" });
  }

  const first = named(query.get("dream")) ?? named(next) ?? dreams[dreams.length - 1];
  const chapters = segmented({
    id: "chapter",
    label: words("journey.chapter"),
    options: [...new Set(dreams.map(({ chapter }) => chapter))].map((value) => ({
      value,
      label: words(`journey.chapters.${value}`),
    })),
    value: first.chapter,
    onchange(chapter) {
      const dream = inChapter(chapter).find(({ wins }) => !wins) ?? inChapter(chapter)[0];
      keepInAddress("dream", dream.name);
      show(dream);
    },
  });
  show(first);
  showPage(root, words("journey.title"), h("div", { class: "journey" }, chapters, map, card));
}

/**
 * @param {Dream[]} dreams Of one chapter.
 * @param {string | null} next
 * @param {(dream: Dream) => void} choose
 */
function drawMap(dreams, next, choose) {
  const [lit, of] = [dreams.filter((dream) => dream.wins).length, dreams.length];
  return [
    picture(`scenes/journey-${dreams[0].chapter}`),
    h("p", null, lit < of ? words("journey.lights", { lit, of }) : words("journey.complete")),
    dreams.map((dream, at) => stop(dream, at, dream.name === next, () => choose(dream))),
  ];
}

/**
 * @param {Dream} dream
 * @param {number} at
 * @param {boolean} isNext
 * @param {() => void} onclick
 */
function stop({ name, door, wins }, at, isNext, onclick) {
  const [land, nth] = [Math.floor(at / ACROSS.length), at % ACROSS.length];
  const across = land % 2 ? 100 - ACROSS[nth] : ACROSS[nth];
  const state = [words(wins ? "journey.is-lit" : "journey.is-dark"), isNext && words("journey.suggested")];
  return h(
    "button",
    {
      id: `dream-${name}`,
      class: ["journey-stop", wins && "lit"],
      style: { left: `${across}%`, top: `${DOWN[land][nth]}%` },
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
  const learn = oneAtATime(() => startLesson(rules));
  const tally = games ? (wins && !unaided ? "only-aided" : "tally") : "untried";
  return panel(
    "journey-dream",
    words(`journey.dreams.${name}`),
    h("p", { class: "progress-kicker" }, place),
    listRules(rules),
    depthLines(dream.measured),
    h("p", { class: "row-about" }, words(`journey.${tally}`, { wins, games })),
    h(
      "div",
      { class: "button-row" },
      hasLesson && button(words("journey.lesson"), learn),
      button(running ? say("shell.home.continue") : words("journey.play"), play, { kind: "gold", id: "play" }),
    ),
  );
}
