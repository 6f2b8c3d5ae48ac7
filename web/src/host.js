// All that the game calls, as `src/game/platform/browser/host.rs` declares it.

export { pageAddress, showFragment } from "./address.js";
export { playEffect, playMusic, stopEffects } from "./audio.js";
export { fetchFonts } from "./downloads.js";
export { nextEvent, onEvent } from "./events.js";
export { hideInput, placeInput, showInput } from "./keys.js";
export { hasParameter, hideLoading, showFailure } from "./page.js";
export { runJob } from "./pool.js";
export { openShareSheet, pickFile, readClipboard, saveFile, writeClipboard } from "./transfer.js";

/**
 * Shows a test what is on screen, when the address has `?inspect`.
 *
 * @param {string} json
 */
export function inspect(json) {
  Object.assign(window, { inspection: JSON.parse(json) });
}
