/** The end of a game between two people apart: who ended it, and playing again together. */

import { sentences } from "../../core/words.js";
import { call } from "../../transport/index.js";
import { goWhenReady } from "../../ui/starting.js";
import { announce } from "../../ui/toast.js";
import { tell } from "../wording.js";
import { isApart, partnerName, partnerOf } from "./seats.js";

/** @import {Ending} from "../questions/ending.js" */
/** @import {Scene, Table} from "../types.js" */

/**
 * @param {Table} table
 * @param {boolean} sameDeal
 */
export function offerRematch({ id }, sameDeal) {
  return sitDown(call("offer_rematch", { game: id, same_deal: sameDeal }));
}

/** @param {Promise<import("../../transport/types.js").Table>} answer */
function sitDown(answer) {
  return goWhenReady(async () => {
    const { id, seats } = await answer;
    return seats.some((seat) => seat.kind === "open") ? `/game/${id}/invite` : `/game/${id}`;
  });
}

/** @type {(table: Table, rematch: {state: string, same_deal: boolean}) => string} */
function offerOf(table, { state, same_deal }) {
  return state === "offered"
    ? tell(same_deal ? "rematch.offered-same" : "rematch.offered", { name: partnerName(table) })
    : "";
}

/** @param {Scene} scene */
export async function askAboutRematch({ table, controller }) {
  if (!table.result || !isApart(table)) return;
  await controller.learn("rematch", call("show_rematch", { game: table.id }));
  const { rematch } = controller.scene.asides;
  if (rematch?.state === "offered") announce(offerOf(table, rematch));
}

/**
 * An import empties the partner's seat too, though nobody has left. Such a game has ended without a move here, and
 * between two phones a seat is emptied in no other way.
 * @param {Table} table
 */
function hasLeft(table) {
  return table.seats[partnerOf(table)].left && table.version > 1 && !table.allows.travels;
}

/** @type {(usual: Ending, scene: Scene) => Ending} */
export function parting(usual, scene) {
  const { table, asides } = scene;
  if (!isApart(table)) return usual;
  const name = partnerName(table);
  const rematch = asides.rematch ?? { state: "none" };
  const gaveUpUnknown = table.ending === "gave-up" && table.gave_up_by === null;
  const theyGaveUp = table.gave_up_by === partnerOf(table);
  const heading = theyGaveUp ? tell("parting.gave-up", { name }) : gaveUpUnknown && tell("parting.given-up");
  const join = () =>
    sitDown(call("join_rematch", { game: table.id })).catch((error) => {
      askAboutRematch(scene);
      throw error;
    });
  return {
    ...usual,
    heading: heading || usual.heading,
    why: sentences(usual.why, hasLeft(table) && tell("parting.left", { name }), offerOf(table, rematch)),
    actions: usual.actions.map((action) =>
      action.key === "again" && rematch.state !== "none"
        ? { ...action, label: tell(`rematch.${rematch.state}-button`), run: join }
        : action,
    ),
  };
}
