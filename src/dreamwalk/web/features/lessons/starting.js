import { call } from "../../transport/index.js";
import { enterGame } from "../../ui/starting.js";

/**
 * Goes to the lesson's table, where the player left it.
 * @param {string} name
 * @param {{replace?: boolean}} [options]
 */
export async function startLesson(name, options) {
  await enterGame(call("start_lesson", { lesson: name }), options);
}
