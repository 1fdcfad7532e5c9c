/** At the table, a dream of the journey says what it is, and leads back to the map. */

import { sentences } from "../../core/words.js";
import { withOnward } from "../../table/questions/ending.js";
import { words } from "../progress/parts.js";

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  banner: () => words("journey.title"),
  ending(usual, { table: { result, first_result, about } }) {
    const isLit = first_result?.ending === "won";
    const why = sentences(usual.why, result === "won" && !isLit && words("journey.too-late"));
    const href = isLit ? "/journey" : `/journey?dream=${about.dream}`;
    return withOnward({ ...usual, why }, "onward", words(isLit ? "journey.onward" : "journey.back"), href);
  },
});
