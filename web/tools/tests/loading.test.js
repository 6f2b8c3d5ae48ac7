// Loading: offline, across an update, and when it cannot be done.

import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { eventually, SITE } from "../browser.js";
import { isTold, journey, PUZZLE, winPuzzle } from "./setup.js";

/** @typedef {import("../browser.js").Player} Player */

/** @param {Player} player */
function isInstalled({ page }) {
  return eventually(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
}

journey(
  "after one visit the game and its worker run with the server gone",
  async (site, newPlayer) => {
    const player = await newPlayer();
    await player.opens(site.address);
    await isInstalled(player);
    const browser = await player.page.context().newCDPSession(player.page);
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    site.close();
    await player.page.goto("about:blank");
    await player.opens(`${site.address}#${PUZZLE}`);
    await winPuzzle(player);
  },
);

journey(
  "an update waits for the old version's tabs, and then replaces it whole",
  async (site, newPlayer) => {
    const player = await newPlayer();
    await player.opens(site.address);
    await isInstalled(player);

    const old = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
    site.folder = mkdtempSync(join(tmpdir(), "sharkling-"));
    cpSync(SITE, site.folder, { recursive: true });
    renameSync(join(site.folder, old), join(site.folder, "app-new"));
    for (const name of ["index.html", "manifest.webmanifest", "service-worker.js"]) {
      const path = join(site.folder, name);
      writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "app-new"));
    }
    /** @param {Player} player */
    const versions = ({ page }) =>
      page.evaluate(() => {
        const files = performance.getEntriesByType("resource");
        return [...new Set(files.flatMap(({ name }) => name.match(/app-\w+/) ?? []))];
      });

    await player.page.reload();
    await player.settles();
    await player.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    await eventually(() =>
      player.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
    );
    assert.deepEqual(await versions(player), [old]);

    await player.page.goto(`${site.origin}/blog`);
    await eventually(async () => (await player.page.evaluate(() => caches.keys())).length === 1);
    await player.opens(site.address);
    assert.deepEqual(await versions(player), ["app-new"]);
    rmSync(site.folder, { recursive: true });
  },
);

journey("a failed download of any part is explained", async (site, newPlayer) => {
  const player = await newPlayer();
  for (const file of ["game.bin", "main.js", "host.js"]) {
    site.refuses = (url) => url.endsWith(file);
    await player.page.goto(site.address);
    await isTold(player, "could not be downloaded");
  }
});

journey("a browser with no WebGL2 is told so, in its own language", async (site, newPlayer) => {
  const player = await newPlayer({ locale: "ko-KR" });
  await player.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.page.goto(site.address);
  await isTold(player, "WebGL2와");
});

journey("a damaged link and a lost graphics context are explained", async (site, newPlayer) => {
  const player = await newPlayer();
  await player.opens(`${site.address}#${PUZZLE.slice(0, 40)}`);
  await player.reads("the share code is cut short");
  await player.page.evaluate(() => {
    const graphics = document.querySelector("canvas")?.getContext("webgl2");
    graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await isTold(player, "stopped drawing");
});

journey("a panic is explained, with its place", async (site, newPlayer) => {
  const player = await newPlayer();
  // Bevy panics when it cannot find the canvas that it was told to use.
  await player.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () =>
      document.querySelector("canvas")?.removeAttribute("id"),
    ),
  );
  await player.page.goto(site.address);
  await isTold(player, "the game has stopped");
  assert.match(await player.page.locator("#details").innerText(), /panicked at crates\//);
});
