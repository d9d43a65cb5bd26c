// What Python's `table_view` sends, and what a driver of the table provides.

/** @typedef {"player" | "opponent"} Side The player is whoever sits at the bottom. */
/**
 * @template T
 * @typedef {{player: T, opponent: T}} Both
 */
/** @typedef {{rules: string | Record<string, unknown>, deck: string, moves: string}} HandRecord */

/**
 * A card in the player's hand.
 * @typedef {object} HeldCard
 * @property {string} card
 * @property {string | null} why Why it cannot be played now, or null when it can.
 * @property {string | null} marry The move that leads it with a declaration, when legal.
 * @property {boolean} paired Its king or queen is in the hand too.
 */

/**
 * A legal move other than playing a card. A marriage has two moves, king first.
 * @typedef {object} Offer
 * @property {"swap" | "marry" | "close" | "claim" | "marry_claim"} kind
 * @property {string[]} moves
 * @property {string} [card] The trump that a swap gives up.
 * @property {string} [suit]
 * @property {number} [points]
 */

/** @typedef {{points: Both<number>, waiting: Both<number>}} Count */

/**
 * One thing that happened. `hand` is the player's sorted hand afterwards.
 * @typedef {{type: "deal", by: Side, hand: string[], turn_up: string, stock: number}
 *   | {type: "play", by: Side, card: string, leads: boolean}
 *   | {type: "trick", by: Side, cards: string[], worth: number, count: Count}
 *   | {type: "draw", by: Side, card: string | null, turn_up: boolean, hand: string[]}
 *   | {type: "swap", by: Side, gave: string, took: string, hand: string[]}
 *   | {type: "close", by: Side}
 *   | {type: "marriage", by: Side, cards: string[], worth: number, waits: boolean, count: Count}
 *   | {type: "claim", by: Side}} TableEvent
 */

/**
 * How a hand ended. `reason` says why it was won and `grade` why it is worth so much.
 * @typedef {object} HandResult
 * @property {Side | null} winner
 * @property {number} game_points
 * @property {string} reason
 * @property {string | null} grade
 * @property {Both<number>} points
 * @property {number} counted The loser's card points that the grade went by.
 * @property {number} schneider
 */

/**
 * @typedef {object} GameView
 * @property {Both<number>} score
 * @property {number} target
 * @property {HandResult[]} sheet Every finished hand, this one included once it is over.
 * @property {Side | null} winner
 * @property {"played" | "resigned" | "forfeit"} ending
 */

/**
 * All that one seat may know.
 * @typedef {object} TableView
 * @property {0 | 1} seat
 * @property {HandRecord} record The seat's record.
 * @property {string} trump
 * @property {Side | null} turn
 * @property {HeldCard[]} hand Sorted.
 * @property {Offer[]} offers
 * @property {string | null} duty What a reply must do, once the stock is closed or used up.
 * @property {TableEvent[]} events Everything since the deal; the table animates what is new.
 * @property {HandResult | null} result
 * @property {GameView | null} game Null for a single hand, such as a puzzle.
 */

/**
 * A button in the table's bar or menu, or in the dialog that ends a hand.
 * @typedef {{label: string, run: () => unknown, disabled?: boolean}} Action
 */

/**
 * Whoever runs a game at the table. The table locks input, calls `play`, and unlocks at the
 * next `show` that gives the player the turn, or when `play` settles with the turn still theirs.
 * @typedef {object} Driver
 * @property {(move: string) => unknown} play
 * @property {() => {player?: string, opponent?: string}} [names] Default: "You" and "Computer".
 * @property {() => string | null} [paused] Words for the status line that also lock input.
 * @property {() => string} [title] Shown in the bar, such as the rules and level.
 * @property {(view: TableView) => Action[]} [actions] Buttons always in view: one or two.
 * @property {(view: TableView) => Action[]} [menu] Extra entries for the menu.
 * @property {(view: TableView) => string | null} [opening] A first entry for the hand's log.
 * @property {(move: string) => string | null} [veto] Words that refuse a legal move.
 * @property {(view: TableView) => unknown} [endContent] A template for the end dialogs.
 * @property {(view: TableView) => Action[]} [endActions] More buttons for the end dialogs.
 * @property {(view: TableView) => unknown} [onHandEnd] Replaces the end dialogs.
 * @property {() => unknown} [next] "Next hand".
 * @property {() => unknown} [again] "Play again".
 * @property {() => unknown} [resign] Called after a confirmation.
 * @property {() => unknown} [restart] Called after a confirmation.
 * @property {() => unknown} [leave] Back to where the player came from.
 */

/**
 * @typedef {object} Table
 * @property {(view: TableView, options?: {from?: number}) => Promise<void>} show Queues a view
 *   and resolves once it is drawn. Events that extend the last view are animated, and so is a
 *   new deal; `from` says how many events to take as seen (`Infinity`: all).
 * @property {() => void} clear Takes every card and the log out of the page at once.
 * @property {() => void} refresh Asks the driver for its names, buttons and content again.
 * @property {(content: unknown) => void} note A note above the hand, until the next move.
 * @property {(content: unknown) => void} strip A row under the bar that stays until replaced.
 * @property {(move: string | null) => void} suggest Rings a card or offer until the next move.
 * @property {(text: string) => void} say Announces a line and adds it to the log.
 * @property {() => void} destroy
 */

export {};
