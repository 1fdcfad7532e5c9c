/** A hand card goes up or onto the table to be played, and down or onto the discard pile to be discarded. */

import { dropOn } from "../parts/choices.js";
import { draggable, isOver } from "./drag.js";

/** @import {Controller} from "../types.js" */

const UP = 44;
const DOWN = 36;

/**
 * @param {Controller} controller
 * @param {import("./drag.js").Drag} drag
 */
function targetOf({ element, scene }, drag) {
  // The pile lies on the way up from the last cards, so a flick that happens to end on it still plays.
  if (drag.deliberate && isOver(element.querySelector(".pile-discards"), drag)) return "discard";
  if (drag.dy > -UP && !isOver(element.querySelector(".land"), drag)) return drag.dy > DOWN ? "discard" : undefined;
  const [first, second] = (scene.question?.drops ?? [])
    .map(({ target }) => target)
    .filter((name) => name !== "discard");
  if (!second) return first;
  // Of a row's two ends the nearer one takes it, or from afar the one that it is swiped toward.
  const place = element.querySelector(`[data-target="${first}"]`);
  const row = place?.parentElement?.getBoundingClientRect();
  const leftward = row && isOver(place?.closest(".land-row"), drag) ? drag.x < row.x + row.width / 2 : drag.dx < 0;
  return leftward ? first : second;
}

/**
 * @param {number} slot
 * @param {Controller} controller
 */
export function swipeable(slot, controller) {
  let version = 0;
  return draggable({
    start() {
      version = controller.table.version;
      if (controller.scene.question?.drops) controller.select({ slot });
      return controller.scene.selection.slot === slot && Boolean(controller.scene.question?.drops);
    },
    move: (drag) => controller.aim(targetOf(controller, drag)),
    drop(drag) {
      const action = dropOn(controller.scene, targetOf(controller, drag) ?? "");
      return action && version === controller.table.version && controller.act(action);
    },
    end: () => controller.aim(),
  });
}
