// The coach, loaded when it is first asked for.
export { showHint } from "./hint.js";
export { openLink, sharePosition } from "./links.js";
export { openPuzzles } from "./puzzles.js";
export { openReview, reviewGame } from "./review.js";
