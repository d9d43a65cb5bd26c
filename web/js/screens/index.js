// The dialogs that the start screen does not need until they are asked for.
export { openHistory } from "./history.js";
export { openRules } from "./rules.js";
export { openSettings } from "./settings.js";
