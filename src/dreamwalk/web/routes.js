import { loadStyles } from "./core/files.js";

/** @type {import("./core/router.js").Route[]} */
export const ROUTES = [
  { name: "home", path: "/", load: () => import("./screens/home.js") },
  { name: "new", path: "/new", load: () => import("./screens/new-game.js") },
  { name: "together", path: "/together", load: () => import("./screens/together.js") },
  { name: "games", path: "/games", load: () => import("./features/archive/games.js") },
  { name: "rules", path: "/rules", load: () => import("./features/rules/screen.js") },
  { name: "settings", path: "/settings", load: () => import("./screens/settings.js") },
  { name: "deal", path: "/deal", load: () => import("./features/challenge/screen.js") },
  { name: "join", path: "/join", load: () => import("./screens/join.js") },
  { name: "turn", path: "/turn", load: () => import("./features/phones/turn.js") },
  { name: "game", path: "/game/:id", load: loadTable },
  { name: "replay", path: "/game/:id/replay", load: loadTable },
  { name: "invite", path: "/game/:id/invite", load: () => import("./screens/invite.js") },
  { name: "review", path: "/game/:id/review", load: () => import("./features/reviews/screen.js") },
  { name: "practice", path: "/practice", load: () => import("./features/practice/screen.js") },
  { name: "strategy", path: "/strategy", load: () => import("./features/practice/strategy.js") },
  { name: "study", path: "/study", load: () => import("./features/study/screen.js") },
  { name: "paper", path: "/paper", load: () => import("./features/paper/screen.js") },
  { name: "lessons", path: "/lessons", load: () => import("./features/lessons/screen.js") },
  { name: "daily", path: "/daily", load: () => import("./features/daily/screen.js") },
  { name: "journey", path: "/journey", load: () => import("./features/journey/screen.js") },
  { name: "statistics", path: "/statistics", load: () => import("./features/statistics/screen.js") },
  { name: "data", path: "/data", load: () => import("./features/archive/data.js") },
  { name: "not-found", path: "*", load: () => import("./screens/trouble.js") },
];

/** The table has most of the styles, so the first screen does not wait for them. */
async function loadTable() {
  const [screen] = await Promise.all([import("./screens/table.js"), loadStyles(["table/table.css"])]);
  return screen;
}
