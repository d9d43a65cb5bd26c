// The cards that the eye sees. CSS lays out empty slots, and each piece glides to its slot by a
// transform, so that nothing is laid out again while cards move.
import { render } from "lit-html";
import { cardFace } from "./card.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Piece} Piece */
/** @typedef {{slot: string, up: boolean, turn?: number, lift?: number, z: number, gone?: boolean}} Spot */

const RATIO = 5 / 7;
const FIRST_PACKET = 3;
/** The deal goes in four packets, and then the turn-up. */
export const DEAL_STEPS = 5;

/**
 * @param {Scene} scene
 * @param {number} dealStep
 * @returns {[Piece, Spot][]}
 */
function spotsOf({ hands, stock, closed, trick, tricks, latest }, dealStep) {
  /** @type {[Piece, Spot][]} */
  const spots = [];
  const isShowing = ["marriage", "waiting", "swap"].includes(latest.type);
  const inStock = { slot: "stock", up: false, z: 30 };
  for (const side of /** @type {const} */ (["player", "opponent"])) {
    hands[side].forEach((piece, index) => {
      const packet = (index < FIRST_PACKET ? 1 : 3) + Number(side === latest.by);
      const shown = isShowing && latest.by === side && latest.cards.includes(piece.face ?? "");
      const spot = { slot: `${side}-${index}`, up: side === "player", z: 40 + index };
      if (dealStep < packet) spots.push([piece, inStock]);
      else if (!shown) spots.push([piece, spot]);
      else if (side === "player") spots.push([piece, { ...spot, lift: 0.12 }]);
      else {
        const slot = piece.face === latest.cards[0] ? "trick-player" : "trick-opponent";
        spots.push([piece, { slot, up: true, z: 70 + index }]);
      }
    });
  }
  stock.forEach((piece, index) => {
    if (index || dealStep < DEAL_STEPS)
      spots.push([piece, { ...inStock, z: 10 + index, lift: index / 250 }]);
    else if (closed) spots.push([piece, { slot: "stock", up: false, turn: 72, z: 35 }]);
    else spots.push([piece, { slot: "turn-up", up: true, turn: 90, z: 5 }]);
  });
  trick.forEach(({ by, piece }, index) => {
    spots.push([
      piece,
      { slot: `trick-${by}`, up: true, turn: by === "player" ? 4 : -5, z: 60 + index },
    ]);
  });
  for (const each of tricks) {
    const gone = each !== tricks.at(-1);
    each.pieces.forEach((piece, index) => {
      const slot = gone ? `won-${each.by}` : `last-${index}`;
      spots.push([piece, { slot, up: !gone, z: (gone ? 1 : 50) + index, gone }]);
    });
  }
  return spots;
}

export class Pieces {
  layer = Object.assign(document.createElement("div"), { className: "pieces", ariaHidden: "true" });
  /** @type {Map<number, HTMLElement>} */
  #nodes = new Map();

  /** @param {number} id */
  nodeOf(id) {
    const node = this.#nodes.get(id) ?? this.layer.appendChild(document.createElement("div"));
    this.#nodes.set(id, node);
    return node;
  }

  /**
   * @param {HTMLElement} board holds the slots
   * @param {Scene} scene
   * @param {{dealStep: number, glide: boolean, looks: (card: string) => string}} how
   */
  place(board, scene, { dealStep, glide, looks }) {
    const origin = this.layer.getBoundingClientRect();
    const slots = /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-slot]"));
    const boxes = new Map(
      [...slots].map((slot) => [slot.dataset.slot, slot.getBoundingClientRect()]),
    );
    const height = Math.max(boxes.get("size")?.height ?? 1, boxes.get("trick-player")?.height ?? 1);
    this.layer.style.setProperty("--card-width", `${height * RATIO}px`);
    this.layer.classList.toggle("still", !glide);
    for (const [piece, { slot, up, turn = 0, lift = 0, z, gone }] of spotsOf(scene, dealStep)) {
      const box = boxes.get(slot) ?? origin;
      const node = this.nodeOf(piece.id);
      const x = box.left - origin.left + ((box.height - height) * RATIO) / 2;
      const y = box.top - origin.top + (box.height - height) / 2 - lift * box.height;
      const look = slot.startsWith("player") ? looks(piece.face ?? "") : "";
      node.className = `card piece ${look} ${gone ? "gone" : ""}`;
      node.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${box.height / height})`;
      node.style.zIndex = String(z);
      render(cardFace(up ? piece.face : null), node);
    }
  }
}
