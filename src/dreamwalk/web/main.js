import { here, IS_SITE } from "./core/address.js";
import { applyRemedy, examineRelease } from "./core/file-check.js";
import { remount, startRouter } from "./core/router.js";
import { changeSetting, onSettingChange, settings } from "./core/settings.js";
import { canRemember } from "./core/storage.js";
import { language, say, useLanguage } from "./core/words.js";
import { ROUTES } from "./routes.js";
import { showTrouble } from "./screens/trouble.js";
import { startSite } from "./site/index.js";
import { onSweepElsewhere } from "./transport/sweeps.js";
import { redeemCode } from "./ui/devices.js";
import { warnNothingIsKept } from "./ui/keeping.js";
import { toast } from "./ui/toast.js";

// All that the tests and the benchmarks use of the page's inside, since a bundle shows nothing else.
export { navigate } from "./core/router.js";
export { call, watch } from "./transport/index.js";

async function followLanguageSetting() {
  try {
    await useLanguage(settings.language);
  } catch {
    const words = `words/${settings.language}.json`;
    if (IS_SITE && (await applyRemedy(await examineRelease(new RegExp(words), words)))) return;
    changeSetting("language", language() === "pl" ? "pl" : "en");
    toast(say("shell.offline"), { trouble: true });
  }
}

await useLanguage(settings.language);
onSettingChange((name) => name === "language" && followLanguageSetting());
await redeemCode();
addEventListener("hashchange", async () => (await redeemCode()) && remount());
// A table hears by itself that its one game is gone.
onSweepElsewhere((game) => (game && here().pathname.startsWith("/game/")) || remount());
if (IS_SITE) startSite();
// The server keeps the games, but without its key this browser is a stranger after a reload.
else if (!canRemember()) warnNothingIsKept();
startRouter(ROUTES, showTrouble);
