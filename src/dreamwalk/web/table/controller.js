/** Holds the table's state, draws it after each change, and lets the player's answers through. */

import { onSettingChange, settings } from "../core/settings.js";
import { refresh, show } from "../core/view.js";
import { onLanguageChange, sentences } from "../core/words.js";
import { attempt, showRefusal, waitFor } from "../ui/attempt.js";
import { announce, toast } from "../ui/toast.js";
import { boardOf } from "./board.js";
import { extensions } from "./extensions.js";
import { fit } from "./fitting.js";
import { explainCards } from "./input/explain.js";
import { focusProposal, focusQuestion, keepingFocus } from "./input/focus.js";
import { TapGuard } from "./input/guard.js";
import { listenToKeys } from "./input/keys.js";
import { keepSelection, keepSlots, keptSelection, keptSlots } from "./kept.js";
import { carry } from "./motion/carry.js";
import { planChange, planDeal } from "./motion/plan.js";
import { Playback } from "./motion/playback.js";
import { nightOf } from "./night.js";
import { ringPointed } from "./parts/choices.js";
import { speechOf } from "./parts/words.js";
import { ask } from "./questions/ask.js";
import { confirmMoves, confirmUndo } from "./sheets/confirm.js";
import { closeDatedSheets, renderSheets } from "./sheets/sheet.js";
import { hum, hush, sound } from "./sound/player.js";
import { askAboutRematch } from "./two/parting.js";
import { withDoer } from "./two/seats.js";
import { coverSoon } from "./two/waiting.js";
import { tableView } from "./view.js";
import { unstressed } from "./wording.js";

/** @import {Sending} from "./extensions.js" */
/** @import {Motion, Plan} from "./motion/plan.js" */
/** @import {Action, GameEvent, Scene, Selection, State, Table} from "./types.js" */

/** It fires "rest" when the cards have arrived, and "skip" when the player would not wait for them. */
export class Controller extends EventTarget {
  #root;
  #guard;
  /** @type {State} */
  #state;
  /** @type {Playback | null} */
  #playback = null;
  #sizes = new ResizeObserver((entries) => this.#resized(entries));
  #sending = false;
  /** @type {Set<string>} */
  #running = new Set();
  /** Until the player acts, the focus stays where the router put it. */
  #played = false;
  /** @type {Promise<unknown>} What the next undo waits for: earlier ones, and a move that is on its way. */
  #undoing = Promise.resolve();
  #spoken = "";

  /**
   * Shows the first state. A game that this browser has not seen yet is dealt.
   * @param {HTMLElement} root
   * @param {import("../transport/live.js").LiveTable} live
   * @param {Pick<State, "table" | "log" | "replaying">} first
   * @param {AbortSignal} signal
   */
  constructor(root, live, { table, log, replaying }, signal) {
    super();
    this.#root = root;
    this.live = live;
    this.signal = signal;
    const slots = replaying ? {} : keptSlots(table);
    const discard = log.flatMap((event) => (event.target === "discard" && event.card) || []);
    const board = boardOf(table, { ...slots, discard });
    const seen = { peeking: false, unwatched: !replaying, connected: live.online, replaying };
    const selection = replaying ? {} : keptSelection(table);
    this.#state = { table, log, board, frame: null, selection, asides: {}, sizes: {}, ...seen };
    /** The state as it was last drawn. */
    this.scene = this.#sceneNow();
    show(root, () => {
      this.scene = this.#sceneNow();
      return tableView(this.scene);
    });
    this.element = /** @type {HTMLElement} */ (root.querySelector(".table"));
    this.#guard = new TapGuard(this.element);

    listenToKeys(this);
    explainCards(signal);
    for (const input of ["pointerdown", "keydown", "resize"])
      addEventListener(input, () => this.#skip(), { signal, capture: true });
    const redraw = () => this.amend({});
    addEventListener("resize", redraw, { signal });
    document.fonts.addEventListener("loadingdone", redraw, { signal });
    onLanguageChange(redraw, signal);
    onSettingChange(() => this.#atRest({}), signal);
    signal.addEventListener("abort", () => {
      this.#playback?.stop();
      this.#sizes.disconnect();
      hush();
    });
    const deal = slots ? null : planDeal(table, board, log);
    this.#state.board = deal?.outcome ?? board;
    this.#begin(deal, table, []);
  }

  get table() {
    return this.#state.table;
  }

  get isSending() {
    return this.#sending;
  }

  /**
   * A later state is true at once, and its cards then travel to where they already are.
   * @param {Table} table
   * @param {GameEvent[]} log
   * @param {Motion} [motion] How it came from the one before.
   */
  show(table, log, motion) {
    if (table === this.table) return;
    if (table.version === this.table.version && table.position === this.table.position) {
      const asides = { ...this.#state.asides, undoRead: table.undo.outcome !== null && this.#state.asides.undoRead };
      return this.#atRest({ table, asides });
    }
    if (this.#playback) this.#settle();
    const { table: earlier, board: before, selection, question, replaying } = this.scene;
    const slots = [selection.slot, selection.sharedSlot, ...(question?.lifted ?? [])].flatMap((slot) => slot ?? []);
    const plan = motion ? planChange(earlier, before, table, motion, slots) : null;
    const board = plan?.outcome ?? boardOf(table, before);
    const unwatched = !replaying && (!motion || document.hidden);
    this.#state = { ...this.#state, table, log, board, selection: {}, asides: {}, peeking: false, unwatched };
    if (!motion) this.#guard.raise();
    else if (!motion.backward)
      announce(unstressed(sentences(...motion.events.map(({ said }) => said && withDoer(said, table, replaying)))));
    this.#begin(plan, earlier, question?.actions ?? []);
  }

  /** @param {Partial<State>} changes */
  amend(changes) {
    this.#state = { ...this.#state, ...changes };
    if (this.signal.aborted) return;
    keepingFocus(this.element, () => refresh(this.#root));
    renderSheets();
    ringPointed(this.scene);
    fit(this.element);
    this.#saySpeech();
  }

  /** @param {State["asides"]} asides */
  note(asides) {
    this.amend({ asides: { ...this.#state.asides, ...asides } });
  }

  /**
   * Notes the answer to a question about this position, unless the game has moved on by then. Nobody asked for it, so a
   * failure is noted as null.
   * @param {string} name
   * @param {Promise<unknown>} asking
   */
  async learn(name, asking) {
    const { version, position } = this.table;
    const answer = await asking.catch(() => null);
    if (version === this.table.version && position === this.table.position) this.note({ [name]: answer });
  }

  /**
   * The player has changed their answer: shows it, keeps it, and lets it be sent at once.
   * @param {Selection} selection
   */
  select(selection) {
    const opens = selection.opened?.question !== this.#state.selection.opened?.question;
    this.#guard.lower();
    sound("lift");
    keepSelection(this.table, selection);
    this.amend({ selection, unwatched: false, peeking: this.#state.peeking && !opens });
    if (opens) focusQuestion(this.element);
    this.#sayPrompt();
  }

  /**
   * Sets the controls to these moves, short of sending them.
   * @param {string[]} moves
   */
  propose(moves) {
    const { question, selection } = this.scene;
    this.select(question?.selectionFor?.(moves) ?? { opened: selection.opened, chosen: "", picked: [] });
    focusProposal(this.element, moves);
  }

  /** @param {string} [aimed] The place that the lifted card is held over. */
  aim(aimed) {
    const { selection } = this.#state;
    if (aimed !== selection.aimed) this.amend({ selection: { ...selection, aimed } });
  }

  /**
   * @param {Action} action
   * @param {{chosen?: boolean}} [how] One that was chosen in a sheet is no second half of a double tap.
   */
  async act({ key, moves, run, why, round }, { chosen = false } = {}) {
    const { scene } = this;
    if (!scene.question || this.#sending || (!round && !chosen && this.#guard.raised)) return;
    if (why !== undefined) {
      sound("refuse");
      return toast(unstressed(why));
    }
    if (!moves) return this.#run(key, run);
    /** @type {Sending} */
    const toGame = async (gesture) => {
      if (!(await confirmMoves(scene.table, gesture.moves))) return;
      this.#played = true;
      this.#guard.raise();
      await waitFor(this.live.change("gesture", { ...gesture, version: scene.table.version }));
    };
    /** @type {Sending} */
    const send = extensions().reduceRight(
      (onward, extension) => (gesture) => extension.send?.(gesture, onward, scene) ?? onward(gesture),
      toGame,
    );
    this.#sending = true;
    try {
      const sent = send({ moves, pause: settings.pauseBeforeDraw && !scene.table.allows.own_pause });
      this.#undoing = Promise.allSettled([this.#undoing, sent]);
      await sent.catch(showRefusal);
    } finally {
      this.#sending = false;
    }
  }

  /**
   * A second tap on a button does nothing until the first is done with.
   * @param {string} key
   * @param {Action["run"]} run
   */
  async #run(key, run) {
    if (this.#running.has(key)) return;
    this.#running.add(key);
    await attempt(async () => run?.()).finally(() => this.#running.delete(key));
  }

  /** Presses queue up, so that each takes back one gesture however fast they come. */
  undo() {
    const takeBack = async () => {
      const { table } = this;
      if (this.#state.replaying || !table.undo.possible || this.signal.aborted) return;
      if ((await confirmUndo(table)) && table.version === this.table.version)
        await attempt(() => this.live.change("undo", { version: this.live.table.version }));
    };
    this.#undoing = this.#undoing.then(takeBack, takeBack);
  }

  /** The `ref` of a part that is drawn to its room. Its size comes into the state under its `data-size`. */
  measure = (/** @type {Element | null} */ element) => void (element && this.#sizes.observe(element));

  /** @param {ResizeObserverEntry[]} entries */
  #resized(entries) {
    const sizes = { ...this.#state.sizes };
    for (const { target, contentRect } of entries.filter((entry) => entry.target.isConnected))
      sizes[target.getAttribute("data-size") ?? ""] = { width: contentRect.width, height: contentRect.height };
    this.#state = { ...this.#state, sizes };
    refresh(this.#root);
    // A new size is no move, so no card slides to it.
    for (const { target } of entries)
      for (const slide of target.getAnimations({ subtree: true })) if (slide instanceof CSSTransition) slide.finish();
  }

  #sceneNow() {
    const { table, board, frame } = this.#state;
    /** @type {Scene} */
    const scene = {
      ...this.#state,
      shown: frame?.earlier ?? table,
      board: frame?.board ?? board,
      question: null,
      controller: this,
    };
    if (!frame) scene.question = ask(scene);
    return scene;
  }

  /**
   * @param {Plan | null} plan
   * @param {Table} earlier
   * @param {Action[]} answers
   */
  async #begin(plan, earlier, answers) {
    if (!this.#state.replaying) keepSlots(this.table, this.#state.board);
    closeDatedSheets();
    if (!plan || document.hidden) return this.#settle();
    const playback = new Playback(this.element, (frame) => this.amend({ frame: { earlier, answers, ...frame } }));
    this.#playback = playback;
    try {
      await playback.play(plan);
    } finally {
      if (this.#playback === playback) {
        this.#settle();
        this.dispatchEvent(new Event("rest"));
      }
    }
  }

  #skip() {
    if (!this.#playback) return;
    this.#guard.raise();
    this.dispatchEvent(new Event("skip"));
    if (this.#playback) this.#settle();
  }

  /** Whatever was under way, the screen now shows the true state and asks its question. */
  #settle() {
    this.#playback?.stop();
    this.#playback = null;
    if (this.signal.aborted) return;
    carry(this.element, () => this.#atRest({ frame: null }));
    if (this.#played) focusQuestion(this.element);
    if (this.#played && !this.table.result) hum(nightOf(this.scene));
    else hush();
    this.#sayPrompt();
  }

  /** @param {Partial<State>} changes */
  #atRest(changes) {
    this.amend(changes);
    if (this.#playback) return;
    for (const settled of [coverSoon, askAboutRematch, ...extensions().map((one) => one.settled)])
      settled?.(this.scene);
  }

  #sayPrompt() {
    const { text = "", note } = this.scene.question?.prompt ?? {};
    announce(unstressed(sentences(text, note)));
  }

  #saySpeech() {
    const speech = speechOf(this.scene);
    const words = unstressed(sentences(speech?.text, speech?.note));
    // After the table's own announcement, which would replace it.
    if (words && words !== this.#spoken) queueMicrotask(() => announce(words));
    this.#spoken = words;
  }
}
