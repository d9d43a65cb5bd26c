// What Python says of presets, options and levels. The build writes it into index.html, so that the
// start screen has it before Python runs.

/** @typedef {string | number | boolean} OptionValue */
/** @typedef {{name: string, values?: OptionValue[], min?: number, max?: number}} Option */
/**
 * @typedef {object} Description what `rules.describe` answers
 * @property {string} text the rules in their plain form: "classic,duty:follow"
 * @property {string} preset
 * @property {Record<string, OptionValue>} options
 * @property {string[]} changed the options that differ from the preset
 * @property {string[]} moot the options that have no effect under these rules
 * @property {Record<string, string[]>} sections the codes of the rules page's sentences
 * @property {Record<string, number>} figures the numbers that those sentences name
 */
/**
 * @typedef {object} Catalogue
 * @property {Record<string, Description>} presets
 * @property {Option[]} options
 * @property {{name: string, rating: number | null}[]} levels
 */

/** @type {Catalogue} */
export const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
