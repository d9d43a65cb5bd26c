// Finished games, in IndexedDB so that any number of them costs the start nothing. Nothing throws.
import { openDB } from "idb";
import { reportStorageFailure } from "./local.js";

/**
 * A finished game. Player 0 is the one at this device, or the first of two.
 * @typedef {object} FinishedGame
 * @property {string} id made when the game begins, so that it is never stored twice
 * @property {string} finished an ISO 8601 time
 * @property {"computer" | "device" | "online"} kind
 * @property {string | null} level the computer's level
 * @property {string[] | null} names both players, if two people played
 * @property {string} rules as in the address: "classic,duty:follow"
 * @property {number} first_dealer
 * @property {import("../table/types.js").HandRecord[]} hands
 * @property {number[]} score
 * @property {number} winner
 * @property {"played" | "resigned" | "forfeit"} ending
 * @property {boolean} helped by a hint, the tracker, a take-back or a chosen deal
 */

const STORE = "games";

/** @type {Map<string, FinishedGame>} games that could not be stored, held for this visit */
const unsaved = new Map();

/**
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T | undefined>} undefined if storage failed
 */
async function withDatabase(work) {
  let database;
  try {
    database = await openDB("sixtysix", 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE, { keyPath: "id" }),
    });
    return await work(database);
  } catch (error) {
    reportStorageFailure(error);
    return undefined;
  } finally {
    database?.close();
  }
}

/**
 * Stores the games whose ids are new, all or none, and changes no game that is there.
 * @param {FinishedGame[]} games
 * @returns {Promise<{added: number, kept: boolean}>} `kept` if they outlast this visit
 */
export async function mergeIntoHistory(games) {
  const byId = new Map(games.map((game) => [game.id, game]));
  const added = await withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const add = async () => {
      for (const id of await store.getAllKeys()) byId.delete(String(id));
      await Promise.all([...byId.values()].map((game) => store.add(game)));
    };
    await Promise.all([add(), done]);
    return byId.size;
  });
  if (added !== undefined) return { added, kept: true };
  const fresh = [...byId.values()].filter(({ id }) => !unsaved.has(id));
  for (const game of fresh) unsaved.set(game.id, game);
  return { added: fresh.length, kept: false };
}

/** @param {FinishedGame} game */
export const addToHistory = (game) => mergeIntoHistory([game]);

/** @returns {Promise<FinishedGame[]>} the latest first */
export async function readHistory() {
  /** @type {FinishedGame[]} */
  const stored = (await withDatabase((database) => database.getAll(STORE))) ?? [];
  const games = new Map([...unsaved.values(), ...stored].map((game) => [game.id, game]));
  return [...games.values()].sort((a, b) => (a.finished < b.finished ? 1 : -1));
}

export async function clearHistory() {
  unsaved.clear();
  await withDatabase((database) => database.clear(STORE));
}
