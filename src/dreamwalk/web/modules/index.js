/** The modules that have parts of their own on the page. Any other plays through the table's general controls. */

import * as book from "./book/guide.js";
import * as coop from "./coop/guide.js";
import * as crossroads from "./crossroads/guide.js";
import * as dreamcatchers from "./dreamcatchers/guide.js";
import * as glyphs from "./glyphs/guide.js";
import * as oniverse from "./oniverse/guide.js";
import * as premonitions from "./premonitions/guide.js";
import * as towers from "./towers/guide.js";

/**
 * What a module shows away from the table. Its folder also holds `table.js` and `table.css`, which a game loads.
 * @typedef {object} Guide
 * @property {import("./outline.js").Outline} rules Its topic of the rules screen.
 * @property {() => import("../core/dom.js").Child[]} art Its picture: one, two or three drawings.
 * @property {Pointers} [lesson]
 *
 * @typedef {object} Pointers Selectors of what a lesson's guide rings.
 * @property {Record<string, string>} [sights] By their names in the lesson's record.
 * @property {Record<string, string>} [openers] By move: the button that opens the sheet which offers it.
 */

/** @type {Record<string, Guide>} */
export const GUIDES = { book, towers, premonitions, glyphs, crossroads, dreamcatchers, oniverse, coop };

/** Those that extend the table. Two players belong to the table itself. */
export const JOINING = Object.keys(GUIDES).filter((name) => name !== "coop");
