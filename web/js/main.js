import { setLanguage } from "./i18n/i18n.js";

await setLanguage("auto");
