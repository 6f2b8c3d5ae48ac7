// What the tests share: one browser, and for each test a server and any number of fresh profiles.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { eventually, launch, Player, serve } from "../browser.js";

/** "Dessert", which is won only by a rock at (0, 1). */
export const PUZZLE =
  "SHK1-6G0JY06GZW10C44G04000002080G00840000EH35EDSPAWKM00018GKCDXHPP83MD1JJ0WV8DXS7883QC5WJWZ47MDNG";
/** "Dash", on the board `1..S.1..1`. */
export const RACE = "SHK1-2DHY8570CHJ10R32CHRMJB6EC1G60000C176KGG";

const browser = await launch();
after(() => browser.close());

/** @typedef {(options?: import("playwright-core").BrowserContextOptions) => Promise<Player>} NewPlayer */

/**
 * Defines a test, which also fails if the page asks any other host for anything.
 *
 * @param {string} name
 * @param {(site: Awaited<ReturnType<typeof serve>>, newPlayer: NewPlayer) => Promise<void>} play
 */
export function journey(name, play) {
  test(name, async () => {
    const site = await serve();
    /** @type {string[]} */
    const asked = [];
    try {
      await play(site, async (options = {}) => {
        const profile = await browser.newContext({
          viewport: { width: 900, height: 640 },
          permissions: ["clipboard-read", "clipboard-write"],
          ...options,
        });
        profile.on("request", (request) => asked.push(request.url()));
        return new Player(await profile.newPage(), options.hasTouch);
      });
      assert.deepEqual(
        asked.filter((url) => new URL(url).origin !== site.origin),
        [],
      );
    } finally {
      await Promise.all(browser.contexts().map((profile) => profile.close()));
      site.close();
    }
  });
}

/** @param {Player} player */
export async function winPuzzle(player) {
  await player.pressesCell(0, 1);
  await player.presses("release");
  await player.reads("Perfect!");
}

/**
 * Waits for the page to cover the game with a message.
 *
 * @param {Player} player
 * @param {string} text
 */
export function isTold({ page }, text) {
  const message = () => page.locator("#failure").innerText();
  const isShown = () => page.getByText(text).isVisible();
  return eventually(isShown, message);
}
