// What the page has to tell the game, which takes it at the start of each frame.

/** @typedef {"link" | "file" | "typed" | "font" | "no-font" | "no-storage"} Kind */

/** @type {{kind: Kind, text: string, bytes: Uint8Array}[]} */
const waiting = [];
let wake = () => {};

/**
 * @param {Kind} kind
 * @param {Uint8Array} bytes
 */
export function tell(kind, text = "", bytes = new Uint8Array()) {
  waiting.push({ kind, text, bytes });
  wake();
}

export function nextEvent() {
  return waiting.shift();
}

/** @param {() => void} wakeGame makes a resting game run a frame */
export function onEvent(wakeGame) {
  wake = wakeGame;
}
