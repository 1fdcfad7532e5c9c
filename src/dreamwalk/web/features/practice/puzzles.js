import { recall } from "../../core/storage.js";
import { call } from "../../transport/index.js";
import { enterGame } from "../../ui/starting.js";

/** @returns {{theme?: string, level?: string}} What the player last chose to practice. */
export const wishes = () => Object(recall("practice"));

/** @param {{replace?: boolean}} [options] */
export const startPuzzle = (options) => enterGame(call("new_puzzle", wishes()), options);
