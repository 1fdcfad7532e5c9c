/** What a player sees while the step is the other's. */

import { navigate, remount } from "../../core/router.js";
import { pace } from "../../core/settings.js";
import { literal, tell, tellIfAny } from "../wording.js";
import { partnersLatest } from "./recap.js";
import { partnerName, partnerOf } from "./seats.js";

/** @import {Asking, Scene} from "../types.js" */

const LAST_LOOK_MS = 1800;

/** @type {Asking} */
export function askToWait(scene) {
  const { table } = scene;
  const { kind, present } = table.seats[partnerOf(table)];
  const name = literal(partnerName(table));
  if (kind === "open") {
    const run = () => navigate(`/game/${table.id}/invite`);
    const invite = { key: "invite", label: tell("waiting.invite"), run };
    return { prompt: { text: tell("waiting.for-guest") }, actions: [{ ...invite, kind: "gold" }] };
  }
  const doing = tellIfAny(`waiting.${table.view.step}`, { name }) || tell("waiting.other", { name });
  return {
    prompt: present
      ? { text: doing, note: partnersLatest(scene, 1) }
      : { text: tell("waiting.away", { name }), note: tell("waiting.kept") },
    actions: [{ key: "wait", label: tell("waiting.button"), why: tell("waiting.why") }],
  };
}

/** @type {Asking} */
export function askToHandOver({ table }) {
  return {
    prompt: { text: tell("cover.next", { name: literal(partnerName(table)) }) },
    actions: [{ key: "hand-over", label: tell("cover.hand-over"), kind: "gold", run: remount }],
  };
}

/**
 * On one device the player sees their turn out, and then the cover comes down by itself.
 * @param {Scene} scene
 */
export function coverSoon({ table, controller }) {
  const stillHere = () => !controller.signal.aborted && controller.table.version === table.version;
  if (table.cover !== null && !table.result) setTimeout(() => stillHere() && remount(), LAST_LOOK_MS * pace());
}
