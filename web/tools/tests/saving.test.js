// Saves: through a reload, between two tabs, in a backup, and when the browser will not have them.

import assert from "node:assert/strict";

import { Player } from "../browser.js";
import { journey, PUZZLE, RACE, winPuzzle } from "./setup.js";

/**
 * @param {Player} player
 * @param {string} address
 */
async function openMyLevels(player, address) {
  await player.page.goto("about:blank");
  await player.opens(address);
  await player.presses("title-more", "levels-mine");
}

journey(
  "a mark outlasts a reload, and a backup takes it to another browser",
  async (site, newPlayer) => {
    const player = await newPlayer();
    await player.opens(`${site.address}#${PUZZLE}`);
    await winPuzzle(player);
    await player.presses("share-keep");
    await openMyLevels(player, site.address);
    await player.reads("1 of 1 solved");

    await player.page.setViewportSize({ width: 640, height: 900 });
    await player.keys("Escape");
    const download = player.page.waitForEvent("download");
    await player.presses("settings-title", "backup-save");
    const backup = await (await download).path();
    await player.page.close();

    const other = await newPlayer({ viewport: { width: 640, height: 900 } });
    await other.opens(site.address);
    const picker = other.page.waitForEvent("filechooser");
    await other.presses("settings-title", "backup-restore");
    await (await picker).setFiles(backup);
    await other.reads("One level or pack was new.");
    await other.presses("button-ok");
    await openMyLevels(other, site.address);
    await other.reads("1 of 1 solved");
  },
);

journey(
  "two tabs keep each other's levels and marks, even if neither hears of them",
  async (site, newPlayer) => {
    const first = await newPlayer();
    await first.page
      .context()
      .addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    const second = new Player(await first.page.context().newPage());
    await first.opens(`${site.address}#${PUZZLE}`);
    await second.opens(`${site.address}#${RACE}`);
    await winPuzzle(first);
    await first.presses("share-keep");
    await first.page.close();
    await second.pressesCell(0, 0);
    await second.until((seen) => seen.rows[0].startsWith("S"));
    await second.pressesCell(0, 8);
    await second.reads("Perfect!");
    await second.presses("share-keep");
    await openMyLevels(second, site.address);
    await second.reads("2 of 2 solved");
  },
);

/** @type {Record<string, () => void>} */
const refusals = {
  refused: () => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};
for (const [state, refuse] of Object.entries(refusals)) {
  journey(
    `storage that is ${state} is told of once, and the game goes on`,
    async (site, newPlayer) => {
      const player = await newPlayer();
      await player.page.addInitScript(refuse);
      await player.opens(`${site.address}#${PUZZLE}`);
      if (state === "full") await player.presses("share-keep");
      await player.reads("You can play on.");
      await player.presses("button-ok");
      await winPuzzle(player);
      assert.ok(!(await player.settles()).words.join().includes("You can play on."));
    },
  );
}
