import { startRouter } from "./core/router.js";
import { onSettingChange, settings } from "./core/settings.js";
import { useLanguage } from "./core/words.js";
import { ROUTES } from "./routes.js";
import { showTrouble } from "./screens/trouble.js";

await useLanguage(settings.language);
onSettingChange((name) => name === "language" && useLanguage(settings.language));
await startRouter(ROUTES, showTrouble);
