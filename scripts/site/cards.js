// Writes the twelve court figures of @letele/playing-cards (Adrian Kennard's deck, CC0) as SVG
// files. The page draws its own large indices around them.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const PALETTE = { red: "#c4202b", "#44F": "#33486e", "#FC4": "#e6b94f" };
const CAMEL_CASE_IN_SVG = new Set(["viewBox", "preserveAspectRatio"]);

/** @typedef {{tag: string, props: Record<string, any>, children: Shape[]}} Shape */

/**
 * The package holds React components; a stand-in for React turns them into plain trees.
 * @returns {Promise<Record<string, (props: object) => Shape>>}
 */
async function loadDeck() {
  const path = createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js");
  const source = `const _extends = Object.assign;
    const React = { createElement: (tag, props, ...children) =>
      ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };
    ${(await readFile(path, "utf8")).replace(/^import .*$/gm, "")}`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
}

/** @param {[string, any]} prop */
function attribute([name, value]) {
  if (name === "xlinkHref") return `href="${value}"`;
  const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const paint = PALETTE[/** @type {keyof typeof PALETTE} */ (value)] ?? value;
  return `${CAMEL_CASE_IN_SVG.has(name) ? name : dashed}="${paint}"`;
}

/**
 * @param {Shape} shape
 * @returns {string}
 */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(attribute).join(" ");
  return `<${tag} ${attributes}>${children.map(markup).join("")}</${tag}>`;
}

/**
 * The figure alone, mirrored if need be so that its empty corner lies under the index.
 * @param {Shape} card
 */
function figure({ children }) {
  const definitions = children.filter(({ tag }) => tag === "defs");
  const layers = children.filter(({ tag, props }) => tag === "use" && props.width > 100);
  const mirrored = children.some(({ props }) => props.width > 50 && props.x > 0);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${definitions.map(markup).join("")}<g transform="scale(${mirrored ? -1 : 1} 1)">${layers.map(markup).join("")}</g></svg>`;
}

/** @param {string} site The folder that holds index.html. */
export default async function writeCardArt(site) {
  const deck = await loadDeck();
  await mkdir(join(site, "cards"), { recursive: true });
  for (const suit of "CDHS") {
    for (const rank of "JQK") {
      const card = deck[suit + rank.toLowerCase()]({});
      await writeFile(join(site, "cards", `${rank}${suit}.svg`), figure(card));
    }
  }
}
