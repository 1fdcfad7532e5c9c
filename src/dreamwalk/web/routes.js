/** @type {import("./core/router.js").Route[]} */
export const ROUTES = [
  { name: "home", path: "/", load: () => import("./screens/home.js") },
  { name: "new", path: "/new", load: () => import("./screens/new-game.js") },
  { name: "together", path: "/together", load: () => import("./screens/together.js") },
  { name: "games", path: "/games", load: () => import("./screens/games.js") },
  { name: "rules", path: "/rules", load: () => import("./screens/rules.js") },
  { name: "settings", path: "/settings", load: () => import("./screens/settings.js") },
  { name: "deal", path: "/deal", load: () => import("./screens/deal.js") },
  { name: "join", path: "/join", load: () => import("./screens/join.js") },
  { name: "game", path: "/game/:id", load: () => import("./table/screen.js") },
  { name: "replay", path: "/game/:id/replay", load: () => import("./table/screen.js") },
  { name: "invite", path: "/game/:id/invite", load: () => import("./screens/invite.js") },
  { name: "not-found", path: "*", load: () => import("./screens/trouble.js") },
];
