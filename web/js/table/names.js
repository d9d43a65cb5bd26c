import { t } from "../i18n/i18n.js";

/**
 * "Ace of hearts", to stand alone.
 * @param {string} card
 */
export function cardName(card) {
  const name = cardInText(card);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * "ace of hearts", to stand inside a sentence.
 * @param {string} card
 */
export function cardInText(card) {
  return t("cards.name", { rank: t(`cards.rank.${card[0]}`), suit: suitName(card[1]) });
}

/**
 * "hearts".
 * @param {string} suit
 */
export function suitName(suit) {
  return t(`cards.suit.${suit}`);
}

/**
 * The letter or number in a card's corner.
 * @param {string} card
 */
export function cardIndex(card) {
  return t(`cards.index.${card[0]}`);
}
