// The address bar, and the browser's Back button.

import { tell } from "./events.js";
import { fullGameLink, isEmbedded } from "./page.js";

/** Whether the game has put a level in the address, and so may take it out again. */
let showsLevel = false;

/** The page's address, with no query or fragment. */
export function pageAddress() {
  return location.origin + location.pathname;
}

/**
 * Shows a level's code, or none. All the levels of a visit share one entry in the history, so that
 * Back leaves the level and does not go through every one before it.
 *
 * @param {string} fragment
 */
export function showFragment(fragment) {
  if (isEmbedded || !(fragment || showsLevel)) return;
  const url = pageAddress() + location.search + (fragment && `#${fragment}`);
  if (fragment && !location.hash && history.state !== "level") {
    history.pushState("level", "", url);
  } else {
    history.replaceState(history.state, "", url);
  }
  showsLevel = Boolean(fragment);
}

function follow() {
  fullGameLink.href = pageAddress() + location.hash;
  tell("link", location.hash.slice(1));
}

export function followAddress() {
  fullGameLink.hidden = !isEmbedded;
  addEventListener("hashchange", follow);
  follow();
}
