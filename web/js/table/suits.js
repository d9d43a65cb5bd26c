import { html, svg } from "lit-html";

/** Outlines in a square from -50 to 50, drawn full so that they read at a few pixels. */
const OUTLINES = /** @type {Record<string, string>} */ ({
  C: "M0-49a23 23 0 0 1 19 36 23 23 0 1 1-14 34c1 13 5 21 13 28h-36c8-7 12-15 13-28a23 23 0 1 1-14-34A23 23 0 0 1 0-49Z",
  D: "M0-50Q18-22 41 0 18 22 0 50-18 22-41 0-18-22 0-50Z",
  H: "M0 48C-14 26-47 6-47-21c0-30 38-36 47-5 9-31 47-25 47 5C47 6 14 26 0 48Z",
  S: "M0-50C13-29 45-12 45 12 45 35 15 40 5 22c1 13 5 20 13 27h-36c8-7 12-14 13-27-10 18-40 13-40-10C-45-12-13-29 0-50Z",
});

/**
 * A suit's shape inside an SVG, centred on a point.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size Negative for upside down.
 */
export function pip(suit, x, y, size) {
  return svg`<path d=${OUTLINES[suit]} transform="translate(${x} ${y}) scale(${size / 100})"/>`;
}

/**
 * A suit's sign for running text, hidden from screen readers.
 * @param {string} suit
 */
export function suitIcon(suit) {
  return html`<svg class="suit" data-suit=${suit} viewBox="-50 -50 100 100" aria-hidden="true">${pip(suit, 0, 0, 100)}</svg>`;
}
