// The page's elements, and the cover that shows while the game loads or after it fails.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const canvas = find("canvas", HTMLCanvasElement);
export const textInput = find("textarea", HTMLTextAreaElement);
export const progressBar = find("progress", HTMLProgressElement);
export const fullGameLink = find("#full-game", HTMLAnchorElement);

/** @param {string} name */
export function hasParameter(name) {
  return new URLSearchParams(location.search).has(name);
}

export const isEmbedded = hasParameter("embed");

export function hideLoading() {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "playing";
  // Taking the focus would scroll the page that an embedded game is in.
  if (!isEmbedded) canvas.focus();
}

/**
 * Covers the game with a message. The first failure is the cause of any others, so it stays.
 *
 * @param {"browser" | "download" | "graphics" | "crash"} kind
 * @param {unknown} details
 */
export function showFailure(kind, details = "") {
  console.error(kind, details);
  if (!["loading", "playing"].includes(document.body.dataset.state ?? "")) return;
  document.body.dataset.state = kind;
  find("#details", HTMLElement).textContent = String(details);
}
