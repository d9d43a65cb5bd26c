// Which puzzles are solved, and on which days the daily one was.
import { isObject, readValue, writeValue } from "./values.js";

/** @typedef {{solved: string[], days: number[]}} PuzzleProgress */

const KEY = "puzzles";
const DAY_MS = 86_400_000;

/**
 * @param {unknown} value
 * @returns {value is PuzzleProgress}
 */
export const isPuzzleProgress = (value) =>
  isObject(value) &&
  Array.isArray(value.solved) &&
  value.solved.every((id) => typeof id === "string") &&
  Array.isArray(value.days) &&
  value.days.every(Number.isInteger);

export const puzzleProgress = () =>
  /** @type {PuzzleProgress} */ (readValue(KEY, isPuzzleProgress) ?? { solved: [], days: [] });

/** @param {PuzzleProgress} more */
export function addPuzzleProgress(more) {
  const { solved, days } = puzzleProgress();
  const merged = {
    solved: [...new Set([...solved, ...more.solved])],
    days: [...new Set([...days, ...more.days])],
  };
  writeValue(KEY, merged);
}

/** Days since 1970, by the player's own calendar. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The days in a row up to today, or up to yesterday while today's puzzle is still open. */
export function streak() {
  const days = new Set(puzzleProgress().days);
  const last = days.has(today()) ? today() : today() - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}
