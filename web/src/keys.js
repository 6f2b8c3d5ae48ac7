// Which keys and gestures are the game's and which the browser's, and typing in the game's fields.

import { tell } from "./events.js";
import { canvas, isEmbedded, textInput } from "./page.js";

/** @param {KeyboardEvent} event */
function isForBrowser({ code, altKey, ctrlKey, metaKey }) {
  // The clipboard can be read without asking only in the event that follows Ctrl+V.
  const isShortcut = (ctrlKey || metaKey) && /^(Key[VRL]|Digit|Equal|Minus)/.test(code);
  return altKey || isShortcut || /^F(5|11|12)$/.test(code) || (isEmbedded && code === "Tab");
}

/** @param {KeyboardEvent} event */
function leavesField({ key, code, ctrlKey, metaKey, isComposing }) {
  const isSave = (ctrlKey || metaKey) && code === "KeyS";
  return !isComposing && (isSave || ["Enter", "Escape", "Tab"].includes(key));
}

/** @param {KeyboardEvent} event */
function forwardToGame(event) {
  if (leavesField(event)) event.preventDefault();
  else if (!["Shift", "Control", "Meta"].includes(event.key)) return;
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

export function shareInput() {
  const capture = { capture: true, passive: false };
  addEventListener(
    "keydown",
    (event) => {
      if (event.target !== canvas || !event.isTrusted) return;
      if (!textInput.hidden) {
        // The game's field still has the focus, though a click beside it took the browser's.
        textInput.focus();
        event.stopPropagation();
        forwardToGame(event);
      } else if (!isForBrowser(event)) {
        event.preventDefault();
      }
    },
    capture,
  );
  addEventListener(
    "wheel",
    (event) => {
      if (event.target !== canvas) return;
      // A reader who scrolls past an embedded game is not caught by it.
      if (isEmbedded && !document.hasFocus()) event.stopPropagation();
      else event.preventDefault();
    },
    capture,
  );
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  textInput.addEventListener("keydown", forwardToGame);
  textInput.addEventListener("keyup", forwardToGame);
  textInput.addEventListener("input", () => tell("typed", textInput.value));
}

/**
 * @param {string} text
 * @param {boolean} isMultiline
 */
export function showInput(text, isMultiline) {
  // This ends whatever was being composed in the last field.
  textInput.blur();
  Object.assign(textInput, { hidden: false, value: text, wrap: isMultiline ? "soft" : "off" });
  textInput.focus();
}

/** @param {number[]} box its left, top, width and height */
export function placeInput(...box) {
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(textInput.style, { left, top, width, height });
}

export function hideInput() {
  canvas.focus();
  textInput.hidden = true;
}
