import { html, nothing, render } from "lit-html";
import { onLanguageChange, t } from "../i18n/i18n.js";
import { python } from "../runtime/python.js";
import { checkedRules } from "../settings/address.js";
import { onSettingChange, setting } from "../settings/settings.js";
import { onSavedGamesChange, savedGames } from "../storage/games.js";
import { readValue } from "../storage/values.js";
import { cardPicture } from "../table/card.js";
import { showScreen } from "../ui/screen.js";
import { levelChoice, presetChoice, rulesCaption } from "./choices.js";
import { levelName, scoreText } from "./labels.js";
import { playComputer, prepareTable, withPart } from "./launch.js";

const FAN = ["TD", "AC", "KH", "QH", "AS"];

/** @typedef {(signal: AbortSignal) => Promise<unknown>} Way */

/** What each button opens. @satisfies {Record<string, Way>} */
const WAYS = {
  play: playComputer,
  computer: (signal) =>
    withPart("play", async (play) => {
      await python.ready;
      signal.throwIfAborted();
      await play.continueGame();
    }),
  device: () => withPart("friends", (friends) => friends.resumeDevice()),
  online: () => withPart("friends", (friends) => friends.resumeOnline()),
  learn: (signal) => withPart("tutorial", (tutorial) => tutorial.openTutorial(signal)),
  puzzles: () => withPart("coach", (coach) => void coach.openPuzzles()),
  twoPlayers: () =>
    withPart("friends", async (friends) => friends.openDevice({ rules: await checkedRules() })),
  friend: () =>
    withPart("friends", async (friends) => friends.openOnline({ rules: await checkedRules() })),
  rules: () => withPart("screens", async (screens) => screens.openRules(await checkedRules(), true)),
  history: () => withPart("screens", (screens) => screens.openHistory()),
  settings: () => withPart("screens", (screens) => screens.openSettings()),
};

/** @typedef {(way: keyof typeof WAYS, look: string, label: string, about?: string) => unknown} Button */

/** @param {import("../storage/games.js").Summary} summary */
function aboutGame({ score, level, names }) {
  const players = Array.isArray(names) ? names.join(" – ") : undefined;
  const against = players ?? t("start.against", { level: levelName(String(level)) });
  return `${against} · ${scoreText(score)}`;
}

/** @param {Button} button */
function savedPanel(button) {
  const games = savedGames();
  const online = readValue("online-host") ?? readValue("online-guest");
  const rows = games.map(({ kind, summary }, index) => {
    const label = index ? t("start.resume") : t("start.continue");
    return html`<div class="saved-game">
      <p id="saved-${kind}"><strong>${t("start.inProgress")}</strong> ${aboutGame(summary)}</p>
      ${button(kind, index ? "" : "primary", label, `saved-${kind}`)}
    </div>`;
  });
  return html`${rows}${online ? button("online", "", t("start.resumeOnline")) : nothing}`;
}

/** @param {Button} button */
const startTemplate = (button) => html`
  <div class="hero">
    <div class="fan" aria-hidden="true">${FAN.map(cardPicture)}</div>
    <h1>${t("app.name")}</h1>
    <p>${t("start.tagline")}</p>
  </div>
  <div class="lobby">
    ${savedPanel(button)}
    <div>${levelChoice()}</div>
    <div>
      <div class="rules-choice">
        ${presetChoice("preset")}${button("rules", "", t("start.readRules"))}
      </div>
      <p class="caption">${rulesCaption()} ${setting("practice") ? t("start.practice") : ""}</p>
    </div>
    ${button("play", savedGames().length ? "large" : "large primary", t("start.play"))}
    <nav class="more" aria-label=${t("start.more")}>
      ${button("learn", "tile", t("start.learn"))}
      ${button("puzzles", "tile", t("start.puzzles"))}
      ${button("twoPlayers", "tile", t("start.twoPlayers"))}
      ${button("friend", "tile", t("start.friend"))}
    </nav>
    <div class="lobby-foot">
      ${button("history", "quiet", t("start.history"))}
      ${button("settings", "quiet", t("start.settings"))}
      <offline-status></offline-status>
    </div>
  </div>`;

/** @returns {AbortSignal} aborts when the start screen is left */
export function showStart() {
  const { root, signal } = showScreen("start");
  /** The button that waits for Python or for its part; pressing another gives that wait up. */
  let waiting = { way: "", attempt: new AbortController() };

  /** @param {keyof typeof WAYS} way */
  async function go(way) {
    if (waiting.way === way) return;
    waiting.attempt.abort();
    const attempt = new AbortController();
    waiting = { way, attempt };
    draw();
    await WAYS[way](attempt.signal);
    if (waiting.attempt === attempt) waiting.way = "";
    draw();
  }

  /** @type {Button} */
  const button = (way, look, label, about) =>
    html`<button
      class="button ${look}"
      data-way=${way}
      aria-busy=${waiting.way === way && python.state === "loading"}
      aria-describedby=${about ?? nothing}
      @click=${() => go(way)}
    >${label}</button>`;

  function draw() {
    if (!signal.aborted) render(startTemplate(button), root);
  }

  for (const listen of [onLanguageChange, onSettingChange, onSavedGamesChange]) listen(draw, signal);
  for (const event of ["ready", "failure"]) python.addEventListener(event, draw, { signal });
  signal.addEventListener("abort", () => waiting.attempt.abort());
  draw();
  prepareTable();
  return signal;
}
