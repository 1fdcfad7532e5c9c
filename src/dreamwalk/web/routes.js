/** @type {import("./core/router.js").Route[]} */
export const ROUTES = [
  { name: "game", path: "/game/:id", load: () => import("./table/screen.js") },
  { name: "replay", path: "/game/:id/replay", load: () => import("./table/screen.js") },
  { name: "not-found", path: "*", load: () => import("./screens/trouble.js") },
];
