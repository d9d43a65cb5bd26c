// The one file that carries the history and the puzzles' progress to another browser.
import { mergeIntoHistory, readHistory } from "./history.js";
import { addPuzzleProgress, isPuzzleProgress, puzzleProgress } from "./puzzles.js";
import { isObject, keptAside } from "./values.js";

const FORMAT = "sixtysix";
const VERSION = 1;
export const LARGEST_MEGABYTES = 20;
const LONGEST_TEXT = 1000;
const MOST_HANDS = 1000;

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
/** @type {(...allowed: unknown[]) => Check} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(check: Check) => Check} */
const pairOf = (check) => (value) =>
  Array.isArray(value) && value.length === 2 && value.every(check);
/** @type {Check} */
const isRules = (rules) =>
  isText(rules) ||
  (isObject(rules) && Object.values(rules).every((value) => typeof value !== "object"));
/** @type {Check} */
const isHand = (hand) =>
  isObject(hand) && isRules(hand.rules) && isText(hand.deck) && isText(hand.moves);

/** @type {Record<keyof import("./history.js").FinishedGame, Check>} */
const FIELDS = {
  id: isText,
  finished: (time) => isText(time) && !Number.isNaN(Date.parse(time)),
  kind: oneOf("computer", "device", "online"),
  level: (level) => level === null || isText(level),
  names: (names) => names === null || pairOf(isText)(names),
  rules: isText,
  first_dealer: oneOf(0, 1),
  hands: (hands) => Array.isArray(hands) && hands.length <= MOST_HANDS && hands.every(isHand),
  score: pairOf(Number.isInteger),
  winner: oneOf(0, 1),
  ending: oneOf("played", "resigned", "forfeit"),
  helped: oneOf(true, false),
};

/** A file that is refused whole. Its message is a key under `history.refused`. */
export class RefusedFile extends Error {}

export async function exportText() {
  const file = { format: FORMAT, version: VERSION, games: await readHistory() };
  return JSON.stringify({ ...file, puzzles: puzzleProgress(), kept_aside: keptAside() });
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) throw new RefusedFile("large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Some editors save as UTF-16. The decoder drops a byte-order mark.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new RefusedFile("unreadable");
  }
}

/**
 * Only the known fields are kept, so that nothing of any size or depth rides along.
 * @param {any} game
 * @returns {import("./history.js").FinishedGame}
 */
function known(game) {
  const fields = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, game[name]]));
  const hands = game.hands.map((/** @type {any} */ { rules, deck, moves }) => ({
    rules,
    deck,
    moves,
  }));
  return /** @type {any} */ ({ ...fields, hands });
}

/**
 * Adds what is new in a file, and changes nothing that is here.
 * @param {File} file
 */
export async function importFile(file) {
  const data = await readJson(file);
  if (data?.format !== FORMAT || !Number.isInteger(data.version)) throw new RefusedFile("foreign");
  if (data.version > VERSION) throw new RefusedFile("newer");
  if (!Array.isArray(data.games)) throw new RefusedFile("foreign");
  const sound = data.games.filter(
    (/** @type {unknown} */ game) =>
      isObject(game) && Object.entries(FIELDS).every(([name, check]) => check(game[name])),
  );
  const { added } = await mergeIntoHistory(sound.map(known));
  if (isPuzzleProgress(data.puzzles)) addPuzzleProgress(data.puzzles);
  return { added, damaged: data.games.length - sound.length };
}
