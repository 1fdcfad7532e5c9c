/** The one way to add to the table, for an expansion as for the coach. The table knows nothing else of either. */

/** @import {Child} from "../core/dom.js" */
/** @import {MenuItem} from "../ui/sheet.js" */
/** @import {Place} from "./motion/places.js" */
/** @import {Playback, Showing} from "./motion/playback.js" */
/** @import {Plan} from "./motion/plan.js" */
/** @import {Ending} from "./questions/ending.js" */
/** @import {Option} from "./questions/options.js" */
/** @import {Action, Asking, Board, DoorSlot, GameEvent, Move, Part, Question, Scene, Table} from "./types.js" */

/**
 * Every hook is optional, and only `send` and `settled` do more than answer. Where one answer is wanted, the first wins.
 * @typedef {object} Extension
 * @property {string} [module] The module whose zones and words it shows.
 *
 * @property {(board: Board, table: Table, before: Partial<Board>) => void} [board] Lays out its zones and hand slots.
 * @property {Record<string, Place>} [places] How cards come and go, where a zone is more than a pile.
 * @property {(event: GameEvent) => EventParts | false | undefined} [event]
 * @property {(scene: Scene) => Part} [part]
 * @property {(slots: DoorSlot[]) => WallParts} [wall]
 * @property {(table: Table, sheet: "piles" | "partner") => Child} [sections] Its cards, in those sheets.
 * @property {(subject: string) => Explanation | false | undefined} [explain]
 * @property {{rules: Record<string, string>, keys?: Record<string, string>}} [help] The part of the rules for a step, or
 *   for a card's color or kind; and its keys, by their words under `table.shortcuts`.
 *
 * @property {Record<string, Asking>} [questions] By step, or by the name under which the player opens one.
 * @property {Record<string, (scene: Scene) => Option[]>} [options] More answers to another's step.
 * @property {(move: Move, scene: Scene) => MoveParts} [move]
 * @property {(move: Move, scene: Scene) => Offer | false} [offer]
 * @property {(usual: Question, scene: Scene) => Question} [ask] Changes whatever is asked.
 * @property {(usual: Ending, scene: Scene) => Ending} [ending]
 *
 * @property {(scene: Scene) => Speech | null} [speech] Takes the prompt's place, and stays in sight during a decision.
 * @property {(scene: Scene) => string | null} [banner] A word or two in the bar on what kind of game this is.
 * @property {(scene: Scene) => Action[]} [tools] Buttons at the end of the row, opposite Undo.
 * @property {(scene: Scene) => (MenuItem | false | undefined)[]} [menu]
 * @property {(gestures: string[][], scene: Scene) => Label | null} [label] For a control that leads to one of these.
 * @property {(scene: Scene) => string[]} [points] Selectors of what to ring in gold.
 *
 * @property {(gesture: Gesture, onward: Sending, scene: Scene) => Promise<unknown>} [send] It may change or stop one.
 * @property {(scene: Scene) => unknown} [settled] The cards are at rest, in a new position or with other news.
 */

/**
 * @typedef {object} MoveParts What an extension has to say of a legal move.
 * @property {string | false} [preview] What playing or discarding the card would do.
 * @property {(string | false | 0 | undefined)[]} [warnings]
 * @property {string | false} [tip] How to mend what is wrong with it.
 * @property {Way | false} [way]
 * @property {boolean} [hasControl] The extension's own part offers it.
 *
 * @typedef {object} Offer A move of a turn that is no hand card's. It is shown first, and then the gold button sends it.
 * @property {string} label For that button.
 * @property {string} text
 * @property {string} [note]
 * @property {number[]} [slots] The hand cards that it takes.
 *
 * @typedef {object} Way Where a card is played, if not into the Labyrinth. The words tell it from the card's other ways.
 * @property {string} target
 * @property {string} label
 * @property {string} preface
 * @property {number} worth The best way is the one that the prompt describes.
 *
 * @typedef {object} EventParts
 * @property {string} [icon] For its line of the log.
 * @property {(board: Board) => void} [change] What it does to the board, if it is no card's journey.
 * @property {(playback: Playback, show: Showing, plan: Plan) => unknown} [play] Acts it out, after a card's journey.
 *
 * @typedef {{marks: Child[], subjects: (string | null)[], spoken: string, caption: string}} WallParts
 * @typedef {{art: Child, name: string, text: string}} Explanation
 * @typedef {{text: string, note?: string, art?: Child, actions?: Action[]}} Speech
 * @typedef {{text: string, best?: boolean, share?: number, spoken?: string}} Label `share`, 0 to 1, draws a meter.
 * @typedef {{moves: string[], pause: boolean}} Gesture `pause` stops it before a draw, where there is a choice.
 * @typedef {(gesture: Gesture) => Promise<unknown>} Sending
 * @typedef {(table: Table, replaying: boolean, signal: AbortSignal) => Extension | Promise<Extension>} Joining What the
 *   `table.js` of a module or a feature exports as `join`. It may also export `styles`, as a screen does.
 * @typedef {(...game: Parameters<Joining>) => Promise<Extension[]>} Loading
 */

/** @type {Extension[]} */
let inUse = [];

/** @param {Extension[]} loaded Those of the game on screen. */
export function useExtensions(loaded) {
  inUse = loaded;
}

export function extensions() {
  return inUse;
}

/**
 * @template Answer
 * @param {(extension: Extension) => Answer[] | undefined} ask
 */
export function allAnswers(ask) {
  return inUse.flatMap((extension) => ask(extension) ?? []);
}

/**
 * @template Answer
 * @param {(extension: Extension) => Answer | false | null | undefined} ask
 */
export function firstAnswer(ask) {
  for (const extension of inUse) {
    const answer = ask(extension);
    if (answer) return answer;
  }
}

/**
 * @template {keyof MoveParts} Name
 * @param {Move} move
 * @param {Scene} scene
 * @param {Name} name
 */
export function movePart(move, scene, name) {
  const part = firstAnswer((extension) => extension.move?.(move, scene)[name]);
  return /** @type {Exclude<MoveParts[Name], false> | undefined} */ (part);
}

/** @param {GameEvent} event */
export function eventParts(event) {
  return firstAnswer((extension) => extension.event?.(event)) ?? {};
}
