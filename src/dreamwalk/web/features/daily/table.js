/** At the table, a daily dream says what it is, and leads back to its day. */

import { withOnward } from "../../table/questions/ending.js";
import { words } from "../progress/parts.js";

/** @type {import("../../table/extensions.js").Joining} */
export const join = () => ({
  banner: () => words("daily.title"),
  ending: (usual, { table }) => withOnward(usual, "onward", words("daily.result"), `/daily?day=${table.about.day}`),
});
