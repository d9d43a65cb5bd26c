// A host page's side of the embedding messages.
const frame = document.querySelector("iframe");
const button = document.querySelector("button");
const output = document.querySelector("output");

frame.src = `index.html?level=club&origin=${encodeURIComponent(location.origin)}`;

addEventListener("message", ({ source, data }) => {
  // A sandboxed frame's origin is "null", so the sender is told by its window.
  if (source !== frame.contentWindow || data?.source !== "sixtysix") return;
  if (data.type === "ready") button.disabled = false;
  if (data.type === "resize") frame.height = data.height;
  if (data.type === "hand-end") output.textContent = `Score: ${data.score.join("–")}`;
  if (data.type === "game-end") output.textContent = `Winner: ${data.winner}`;
});

button.addEventListener("click", () => {
  frame.contentWindow.postMessage({ type: "new-game", rules: "schnapsen" }, "*");
});
