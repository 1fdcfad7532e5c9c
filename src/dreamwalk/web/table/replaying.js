/** Steps through a game, one gesture at a time. The address holds the place, as `?at=N`; `?play` runs on. */

import { rewriteAddress } from "../core/address.js";
import { h } from "../core/dom.js";
import { goBack, navigate, remount, setTitle } from "../core/router.js";
import { pace } from "../core/settings.js";
import { onLanguageChange } from "../core/words.js";
import { openTable } from "../transport/live.js";
import { attempt } from "../ui/attempt.js";
import { Controller } from "./controller.js";
import { entriesOf } from "./entries.js";
import { useExtensions } from "./extensions.js";
import { speechOf } from "./parts/words.js";
import { tell } from "./wording.js";

/** @import {Action, Question, Scene, Table} from "./types.js" */

const SENTENCES_SHOWN = 3;
const REST_MS = 900;
const READING_MS = 2600;

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 * @param {import("./extensions.js").Loading} load
 */
export async function replayGame(root, { params, query, signal }, load) {
  const live = await openTable(params.id, { signal, onTable: remount, onGone: remount });
  // While a shared device is covered there are no eyes to show the game to.
  if (!live.table.view) return signal.aborted ? undefined : navigate(`/game/${params.id}`, { replace: true });
  const last = live.table.gestures;
  const within = (/** @type {number} */ position) => Math.max(0, Math.min(last, Math.trunc(position) || 0));
  const fetchAt = async (/** @type {number} */ position) => /** @type {Table} */ (await live.replay(position));
  let wanted = within(Number(query.get("at")));
  const [first, { events: log }] = await Promise.all([fetchAt(wanted), live.log()]);
  const loaded = await load(first, true, signal);
  if (signal.aborted) return;
  const showTitle = () => setTitle(tell("replay.title"));
  showTitle();
  onLanguageChange(showTitle, signal);

  let playing = query.has("play");
  let timer = 0;
  useExtensions([{ ask: (_, scene) => ask(scene), part: slider, settled: runOn }, ...loaded]);
  const controller = new Controller(
    root,
    live,
    { table: first, log: log.slice(0, first.event_count), replaying: true },
    signal,
  );
  addEventListener("keydown", onKey, { signal });

  /** @param {Scene} scene */
  function runOn({ table: { position }, controller: shown }) {
    clearTimeout(timer);
    if (!playing || position === last) return;
    const goOn = () => signal.aborted || go(position + 1);
    // Whatever is said at this position, such as the expert's reason, gets time to be read.
    timer = setTimeout(() => {
      timer = setTimeout(goOn, speechOf(shown.scene) ? READING_MS - REST_MS : 0);
    }, REST_MS * pace());
  }

  /** @param {number} position */
  function stepTo(position) {
    setPlaying(false);
    return go(position);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    controller.amend({});
    if (on) go(wanted === last ? 0 : wanted + 1);
  }

  /** @param {number} position */
  async function go(position) {
    wanted = within(position);
    const table = await attempt(() => fetchAt(wanted));
    const shown = controller.table;
    if (!table) {
      wanted = shown.position;
      return setPlaying(false);
    }
    if (table.position !== wanted || wanted === shown.position || signal.aborted) return;
    playing &&= wanted < last;
    rewriteAddress(`?at=${wanted}`);
    const motions = { 1: { events: table.events }, "-1": { events: shown.events, backward: true } };
    controller.show(table, log.slice(0, table.event_count), motions[/** @type {1} */ (wanted - shown.position)]);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(target instanceof HTMLInputElement) && !document.querySelector("dialog[open]")) stepTo(wanted + step);
  }

  /** @returns {import("./types.js").Part} */
  function slider() {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => stepTo(target.valueAsNumber);
    const range = { type: "range", min: 0, max: last, value: wanted, "aria-label": tell("replay.title"), oninput };
    return { place: "foot", name: "slider", content: h("input", { class: "replay-slider", ...range }) };
  }

  /**
   * @param {Scene} scene
   * @returns {Question}
   */
  function ask({ table: { position, events } }) {
    /** @type {(key: string, icon: string, run: () => unknown, words?: string) => Action} */
    const tool = (key, icon, run, words = key) => ({ key, icon, round: true, label: tell(`replay.${words}`), run });
    const [text = "", ...rest] = position ? entriesOf(events).map((entry) => entry.text) : [tell("replay.deal")];
    const said = rest.slice(0, SENTENCES_SHOWN - 1);
    const next = playing && position < last ? "pause" : "play";
    return {
      title: tell("replay.place", { position, last }),
      prompt: { text, note: [...said, ...(rest.length > said.length ? ["…"] : [])].join(" ") },
      actions: [
        tool("leave", "close", () => goBack(`/game/${params.id}`)),
        tool("first", "first", () => stepTo(0)),
        tool("previous", "back", () => stepTo(wanted - 1)),
        tool("run", next, () => setPlaying(next === "play"), next),
        tool("next", "next", () => stepTo(wanted + 1)),
        tool("last", "last", () => stepTo(last)),
      ],
    };
  }
}
