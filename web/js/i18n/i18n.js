// Words live in web/locales/<language>/<area>.json, and the key "table.hand" is "hand" in table.json.
import locales from "build:locales";
import { Listeners } from "../ui/listeners.js";

/** @typedef {{[key: string]: string | Words}} Words */
/** @typedef {Record<string, string | number>} Params */

/** Each language under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch", bg: "Български" };

let current = "en";
let wanted = "en";
/** @type {Words} */
let words = {};
/** @type {Listeners<string>} */
const changes = new Listeners();

/** Resolves once `t` has its first words. */
export const wordsReady = new Promise((resolve) => changes.add(resolve));
export const language = () => current;
/** Calls back once the words of a newly chosen language are in place. */
export const onLanguageChange = changes.add;

/**
 * The supported language of a tag such as "de-AT" or "bg_BG".
 * @param {string} tag
 */
export function supportedLanguage(tag) {
  const [primary = ""] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, primary) ? primary : undefined;
}

/** @param {string} choice a language, or "auto" for the browser's */
export async function setLanguage(choice) {
  const tag = [choice, ...navigator.languages].map(supportedLanguage).find(Boolean) ?? "en";
  wanted = tag;
  const loaded = /** @type {Words} */ (await locales[tag]?.());
  if (tag !== wanted) return;
  current = tag;
  words = loaded;
  document.documentElement.lang = tag;
  changes.tell(tag);
}

/** @param {string} key */
function lookUp(key) {
  /** @type {string | Words | undefined} */
  let found = words;
  for (const part of key.split(".")) {
    found = typeof found === "object" && Object.hasOwn(found, part) ? found[part] : undefined;
  }
  return found;
}

/** @param {string} key */
export const hasWords = (key) => lookUp(key) !== undefined;

/**
 * The text for a key, with each `{name}` filled in. An entry `{"one": …, "other": …}` is chosen
 * by `params.count`; it may also have `"zero"`.
 * @param {string} key
 * @param {Params} [params]
 */
export function t(key, params = {}) {
  let text = lookUp(key);
  if (typeof text === "object" && typeof params.count === "number") {
    const form = new Intl.PluralRules(current).select(params.count);
    text = (params.count === 0 && text.zero) || text[form] || text.other;
  }
  if (typeof text !== "string") {
    console.error(`Missing words: ${key} (${current})`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = params[name];
    if (value === undefined) console.error(`Missing ${placeholder} for ${key}`);
    return typeof value === "number" ? formatNumber(value) : (value ?? placeholder);
  });
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatNumber = (value, options) => value.toLocaleString(current, options);

/**
 * "a, b and c" in the current language.
 * @param {string[]} items
 */
export const formatList = (items) => new Intl.ListFormat(current).format(items);
