// Starts the page: settings and words first, then the start screen, then whatever the address asks.
import { t } from "./i18n/i18n.js";
import { followFragment } from "./screens/launch.js";
import { showStart } from "./screens/start.js";
import { applyParameters, languageOf, tidy } from "./settings/address.js";
import { followSettings } from "./settings/appearance.js";
import { loadSettings, setForVisit } from "./settings/settings.js";
import { onTakeover } from "./storage/games.js";
import { showTrouble } from "./ui/notices.js";
import { onGoHome } from "./ui/screen.js";

async function start() {
  const params = tidy(new URLSearchParams(location.search));
  const lang = languageOf(params);
  loadSettings();
  if (lang) setForVisit("lang", lang);
  await followSettings();
  applyParameters(params);

  onGoHome(showStart);
  onTakeover(() => showTrouble(t("app.otherTab"), { signal: showStart() }));
  showStart();
  addEventListener("hashchange", followFragment);
  followFragment();
}

start();
