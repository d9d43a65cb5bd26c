// Every way from the start screen, a link or a host page into the rest of the product.
import { t } from "../i18n/i18n.js";
import { python } from "../runtime/python.js";
import { applyParameters, checkedRules, takeDeal, tidy } from "../settings/address.js";
import { setting } from "../settings/settings.js";
import { savedGame } from "../storage/games.js";
import { confirmAction } from "../ui/dialog.js";
import { showTrouble } from "../ui/notices.js";

const parts = {
  play: () => import("../play/index.js"),
  coach: () => import("../coach/index.js"),
  friends: () => import("../friends/index.js"),
  screens: () => import("./index.js"),
  tutorial: () => import("../tutorial/index.js"),
};

/**
 * Loads a part of the page and runs `use` on it; whatever goes wrong becomes an alert.
 * @template {keyof typeof parts} Name
 * @param {Name} name
 * @param {(part: Awaited<ReturnType<(typeof parts)[Name]>>) => unknown} use
 */
export async function withPart(name, use) {
  let part;
  try {
    part = /** @type {Parameters<typeof use>[0]} */ (await parts[name]());
  } catch {
    // A browser remembers a failed import until the page is loaded again.
    showTrouble(t("app.partMissing"), { retry: () => location.reload() });
    return;
  }
  try {
    await use(part);
  } catch (error) {
    const { name: kind, message } = /** @type {Error} */ (error);
    if (kind !== "AbortError") showTrouble(t("app.failed", { cause: message }));
  }
}

/** Fetches the table while Python loads, so that Play has nothing more to wait for. */
export const prepareTable = () => parts.play().catch(() => {});

/** @param {AbortSignal} [signal] gives up if it aborts while Python is still loading */
export async function playComputer(signal) {
  const question = {
    title: t("app.replace.title"),
    text: t("app.replace.text"),
    confirm: t("app.replace.confirm"),
  };
  if (savedGame("computer") && !(await confirmAction(question))) return;
  await withPart("play", async ({ newGame }) => {
    await python.ready;
    const rules = await checkedRules();
    signal?.throwIfAborted();
    await newGame({ rules, level: setting("level"), ...(await takeDeal(rules)) });
  });
}

/** Opens the shared hand or the invitation in the address's fragment, if there is one. */
export function followFragment() {
  const { hash } = location;
  if (/^#(hand|deal)/i.test(hash)) withPart("coach", (coach) => coach.openLink(hash));
  if (/^#(join|online)/i.test(hash)) withPart("friends", (friends) => friends.openFragment(hash));
}

/**
 * Applies address parameters from a host page; rules, level and deal wait for the next game.
 * @param {Record<string, unknown>} params
 */
export const configure = (params) => applyParameters(tidy(Object.entries(params)));

/** @param {Record<string, unknown>} params */
export async function startGame(params) {
  await configure(params);
  await playComputer();
}
