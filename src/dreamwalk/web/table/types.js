/** @import * as Api from "../transport/types.js" */
/** @import {Child} from "../core/dom.js" */

/**
 * @typedef {Api.Table & {view: Api.View, facts: Api.Facts}} Table One that is not under a cover.
 * @typedef {Api.Facts} Facts
 * @typedef {Api.MoveFacts & {text: string}} Move A legal move.
 * @typedef {Api.RunFacts} Run
 * @typedef {Api.GameEvent} GameEvent
 * @typedef {Api.Facts["doors"][number] & {group?: string | number | null}} DoorSlot Those of one group stand close.
 * @typedef {import("./controller.js").Controller} Controller
 */

/**
 * What lies where on the screen: a view, plus the order and the slots that only the eye cares about.
 * @typedef {object} Board
 * @property {number} seat Whose hand this is.
 * @property {(string | null)[]} hand By slot.
 * @property {string[]} sources The place of each hand slot: "hand", or a source as moves name it.
 * @property {(string | null)[]} partner The other player's own cards, by slot.
 * @property {(string | null)[]} pool The draft's cards, by slot.
 * @property {string[][]} labyrinths By seat.
 * @property {DoorSlot[]} doors
 * @property {number} deck
 * @property {string[]} top
 * @property {string[]} bottom
 * @property {string[]} drawn
 * @property {(string | null)[]} looking
 * @property {string[]} discard Oldest first.
 * @property {string[]} limbo
 * @property {Record<string, any[]>} zones The modules' own, by place.
 */

/**
 * The answer that the player is putting together. Each question reads the keys that it needs.
 * @typedef {object} Selection
 * @property {number} [slot] The lifted card of the hand, or of the pool.
 * @property {number} [sharedSlot]
 * @property {string} [aimed] The place that the lifted card is aimed at.
 * @property {string} [chosen] The moves of an option, or of a turn's move that is no card's.
 * @property {string[]} [picked]
 * @property {number[]} [row] Looked-at cards, each by its place among them.
 * @property {number[]} [apart]
 * @property {number} [held]
 * @property {{question: string, about: string}} [opened] A question that the player opened in place of the step's.
 */

/**
 * All that the table knows, as plain data.
 * @typedef {object} State
 * @property {Table} table The game as it truly stands.
 * @property {GameEvent[]} log
 * @property {Board} board
 * @property {Frame | null} frame What the screen shows instead, while cards travel.
 * @property {Selection} selection
 * @property {Record<string, any>} asides What the extensions have noted of this position.
 * @property {Record<string, {width: number, height: number}>} sizes Of the parts that are drawn to their room.
 * @property {boolean} peeking The player has put a panel aside to see the table.
 * @property {boolean} unwatched The player did not see this position come about, and has not touched it yet.
 * @property {boolean} connected
 * @property {boolean} replaying
 *
 * @typedef {object} Frame
 * @property {Table} earlier Its counts and warnings stay until the cards have arrived.
 * @property {Board} board
 * @property {Action[]} answers The last buttons stay too, dimmed, so that their row does not flicker.
 * @property {GameEvent["said"]} [told] What the caption says.
 */

/**
 * The state as the parts draw it. `shown` and `board` are the frame's while cards travel, and nothing is asked then.
 * @typedef {State & {shown: Table, question: Question | null, controller: Controller}} Scene
 */

/**
 * A row of the land, one more pile, or a control at the foot of the table.
 * @typedef {object} Part
 * @property {"row" | "sky" | "piles" | "foot"} place On a wide screen a row of the sky lies above the Doors, not beside them.
 * @property {string} name Its class.
 * @property {Child} content
 * @property {import("../core/dom.js").Attributes} [attributes]
 * @property {Glance | null} [glance]
 *
 * @typedef {object} Glance A part in one line. It shows above every decision, and for a row that had to fold.
 * @property {Child} art No controls, and as high as the styles' `--glance`. Cards, marks and icons fit by themselves.
 * @property {string} words
 * @property {() => void} open Shows the whole.
 * @property {boolean} [ready] It holds something that can be used now.
 * @property {string} [place] Cards that travel to this place come here while the row is folded.
 */

/**
 * A button under the hand. It sends `moves` as one gesture, or does `run`.
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {string[]} [moves]
 * @property {() => unknown} [run]
 * @property {string} [why] It cannot be done now, for this reason.
 * @property {"gold"} [kind]
 * @property {string} [icon]
 * @property {boolean} [round] Only the icon shows.
 * @property {boolean} [pressed]
 * @property {string[]} [keys] Those of the keyboard that press it, in lower case.
 * @property {string} [target] The place that it sends the lifted card to.
 */

/**
 * What the player is asked, given what they have selected.
 * @typedef {object} Question
 * @property {{text: string, note?: string}} prompt
 * @property {Action[]} actions
 * @property {Action} [proposal] What the prompt describes and Enter confirms, if not the gold button.
 * @property {Record<string, Action | undefined>} [shortcuts] By key, for those whose meaning turns on the selection.
 * @property {(moves: string[]) => Selection | undefined} [selectionFor] What sets its controls to these moves.
 * @property {string} [title]
 * @property {Panel} [panel] It replaces the table above the hand.
 * @property {boolean} [final] It is an end screen.
 * @property {boolean} [isOpening] It is a turn in which nothing is selected yet.
 * @property {number[]} [lifted] Hand slots.
 * @property {(slot: number) => unknown} [tapHand]
 * @property {(slot: number) => string[]} [offers] The moves that a hand card leads to.
 * @property {(slot: number) => boolean} [refuses] Which hand cards to shade, if not those that cannot be played.
 * @property {Action[]} [drops] Hand cards may be dragged, and the lifted one dropped on these actions' targets.
 * @property {(slot: number) => unknown} [tapPool]
 *
 * @typedef {{mood?: string, emblem: Child, heading: string, body: Child}} Panel
 * @typedef {Omit<Panel, "body">} Look
 * @typedef {(scene: Scene) => Question} Asking
 */

export {};
