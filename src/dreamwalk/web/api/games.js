/** Everything that the page asks of the server, apart from play at a table, which is in live.js. */

import { request } from "./http.js";

/** @import {Export, Invitation, Link, Mode, Summary, Table} from "./types.js" */

/** @typedef {{rules: string, seed?: number | string, mode?: Mode, names?: string[]}} NewGame */

/** @type {(game: NewGame) => Promise<Table>} */
export const createGame = (game) => request("POST", "/tables", game);

/** @type {(file: Blob) => Promise<Table>} */
export const importGame = (file) => request("POST", "/import", file);

/** @type {(filter?: Record<string, string>) => Promise<{games: Summary[], next: string | null}>} */
export const listGames = (filter) => request("GET", `/tables?${new URLSearchParams(filter)}`);

/** @type {(id: string) => Promise<Export>} In mid-game this marks the game aided. */
export const fetchRecord = (id) => request("POST", `/tables/${id}/export`, {});

/** @type {(id: string) => Promise<null>} */
export const deleteGame = (id) => request("DELETE", `/tables/${id}`);

/** @type {(id: string) => Promise<Link>} */
export const invite = (id) => request("POST", `/tables/${id}/invitation`, {});

/** @type {(code: string) => Promise<Invitation>} */
export const readInvitation = (code) => request("POST", "/invitations/look", { code });

/** @type {(code: string, name: string) => Promise<Table>} */
export const acceptInvitation = (code, name) => request("POST", "/invitations/accept", { code, name });

/** @type {() => Promise<Link>} */
export const linkDevice = () => request("POST", "/device-link", {});
