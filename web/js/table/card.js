import { html, nothing, svg } from "lit-html";
import { cardIndex, cardName } from "./names.js";
import { pip, suitIcon } from "./suits.js";

const COURTS = "JQK";
const COLUMNS = [-47, -16, 16, 47].flatMap((y) => [
  [-13, y * 0.8],
  [13, y * 0.8],
]);
/** Where the pips of a nine and a ten lie, from the card's centre. */
const PIPS = /** @type {Record<string, number[][]>} */ ({
  9: [...COLUMNS, [0, 0]],
  T: [...COLUMNS, [0, -25], [0, 25]],
});

/** @param {string} card */
const figureAddress = (card) => new URL(`cards/${card}.svg`, import.meta.url).href;

/** Fetches every court figure, so that none arrives after its card. */
export function preloadFigures() {
  for (const rank of COURTS) {
    for (const suit of "CDHS") new Image().src = figureAddress(rank + suit);
  }
}

/** @param {string} card */
function middle(card) {
  const [rank, suit] = card;
  if (COURTS.includes(rank)) {
    return svg`<image href=${figureAddress(card)} x="-38" y="-60" width="76" height="120"/>
      <rect class="card-frame" x="-38" y="-60" width="76" height="120" rx="2"/>`;
  }
  if (rank === "A") return pip(suit, 0, 0, 50);
  return PIPS[rank].map(([x, y]) => pip(suit, x * 0.88, y, y > 0 ? -16 : 16));
}

/** @param {string} card */
function corner(card) {
  const wide = card[0] === "T";
  return svg`<path class="card-notch" d="M-46-66h29v47a6 6 0 0 1-6 6h-23Z"/>
    <text x="-33" y="-41" textLength=${wide ? 27 : nothing} lengthAdjust="spacingAndGlyphs">${cardIndex(card)}</text>
    ${pip(card[1], -33, -26, 21)}`;
}

/**
 * A card's face, or its back for null: decoration that fills its parent's width.
 * @param {string | null} card
 */
export function cardFace(card) {
  if (!card) return html`<span class="card-back"></span>`;
  return html`<svg class="card-face" data-suit=${card[1]} viewBox="-50 -70 100 140" aria-hidden="true">
    ${middle(card)}${corner(card)}<g transform="rotate(180)">${corner(card)}</g>
  </svg>`;
}

/**
 * A named picture of a card, as wide as the CSS variable `--card-width`.
 * @param {string | null} card
 */
export function cardPicture(card) {
  if (!card) return html`<span class="card">${cardFace(null)}</span>`;
  return html`<span class="card" role="img" aria-label=${cardName(card)}>${cardFace(card)}</span>`;
}

/**
 * A card as a small named tag for running text.
 * @param {string} card
 */
export function cardChip(card) {
  return html`<span class="card-chip" data-suit=${card[1]} role="img" aria-label=${cardName(card)}>${cardIndex(card)}${suitIcon(card[1])}</span>`;
}
