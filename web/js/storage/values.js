// Small JSON values, each stored as {"version": 1, "value": …}. Nothing here throws.
import { t, wordsReady } from "../i18n/i18n.js";
import { download } from "../ui/download.js";
import { showTrouble } from "../ui/notices.js";
import { keysStartingWith, readText, writeText } from "./local.js";

const VERSION = 1;
const ASIDE = "aside.";

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {Map<string, string>} unreadable texts for whose copy there was no room */
const stuck = new Map();

/** Everything that was set aside, by the key that it has there. */
export const keptAside = () =>
  Object.fromEntries(keysStartingWith(ASIDE).map((key) => [key, readText(key) ?? ""]));

/**
 * Moves a stored value that cannot be used out of harm's way, and tells the player.
 * @param {string} key
 * @param {"damaged" | "newer"} reason
 */
export function keepAside(key, reason) {
  const text = readText(key);
  if (text === null || stuck.has(key)) return;
  if (writeText(`${ASIDE}${Date.now()}.${key}`, text)) writeText(key, null);
  else stuck.set(key, text);
  const run = () => download(`sixtysix-${key}.json`, text);
  wordsReady.then(() =>
    showTrouble(t(`app.storage.${reason}`), { action: { label: t("app.storage.download"), run } }),
  );
}

/**
 * @param {string} key
 * @param {(value: unknown) => boolean} [isSound] a value that fails this is kept aside
 * @returns {unknown} undefined if there is none
 */
export function readValue(key, isSound = () => true) {
  const text = stuck.has(key) ? null : readText(key);
  if (text === null) return undefined;
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    stored = null;
  }
  if (stored?.version === VERSION && isSound(stored.value)) return stored.value;
  keepAside(key, stored?.version > VERSION ? "newer" : "damaged");
  return undefined;
}

/**
 * @param {string} key
 * @param {unknown} value undefined removes it
 */
export function writeValue(key, value) {
  if (stuck.has(key)) return;
  writeText(key, value === undefined ? null : JSON.stringify({ version: VERSION, value }));
}
