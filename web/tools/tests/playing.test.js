// Playing from a link, by mouse and by touch, and sharing one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { eventually, PHONE } from "../browser.js";
import { journey, PUZZLE, RACE, winPuzzle } from "./setup.js";

journey(
  "a puzzle is won from its link by mouse, and exported by the worker",
  async (site, newPlayer) => {
    const player = await newPlayer();
    await player.opens(`${site.address}#${PUZZLE}`);
    await winPuzzle(player);
    const download = player.page.waitForEvent("download");
    await player.presses("more", "export", "export-png");
    assert.equal((await download).suggestedFilename(), "Dessert.png");
    assert.equal(readFileSync(await (await download).path()).toString("latin1", 1, 4), "PNG");
  },
);

journey(
  "on a phone, taps win a puzzle, a swipe steers and a pinch zooms",
  async (site, newPlayer) => {
    const player = await newPlayer(PHONE);
    await player.opens(`${site.address}#${PUZZLE}`);
    await winPuzzle(player);

    const fitted = (await player.opens(`${site.address}#${RACE}`)).board?.[1] ?? Infinity;
    const [left, middle, right] = [
      await player.cell(0, 1),
      await player.cell(0, 4),
      await player.cell(0, 7),
    ];
    await player.slides([right], [middle]);
    await player.until((seen) => seen.rows[0] === "1.S..1..1");
    await player.slides([middle, right], [left, right]);
    await player.until((seen) => (seen.board?.[1] ?? 0) > fitted * 1.5);
  },
);

journey("a reload returns to the level, and Back leaves it", async (site, newPlayer) => {
  const player = await newPlayer();
  await player.opens(site.address);
  await player.presses("title-play", "back");
  await player.reads("Snack Time");
  await player.page.reload();
  await player.reads("Snack Time");
  await player.page.goBack();
  await player.until((seen) => seen.screen === "Map");
});

journey(
  "a level that is made and named in Korean opens from its link elsewhere",
  async (site, newPlayer) => {
    const author = await newPlayer();
    await author.opens(site.address);
    await author.presses("title-editor");
    await author.pressesCell(3, 1);
    await author.pressesCell(3, 6);
    await author.presses("tab-challenge", "mode-puzzle", "piece-rock", "how-last-meal");
    await author.pressesCell(3, 1);
    await author.reads("1 of 47 layouts wins");
    await author.keys("Control+s");
    const keyboard = await author.page.context().newCDPSession(author.page);
    await keyboard.send("Input.imeSetComposition", {
      text: "상",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await keyboard.send("Input.insertText", { text: "상어 <b>" });
    await author.keys("Enter");
    await author.reads("Saved");
    await author.keys("p", "Control+c");
    const link = await author.clipboard();
    assert.ok(link.startsWith(`${site.address}#SHK1-`), link);
    await author.page.close();

    const friend = await newPlayer();
    const font = friend.page.waitForResponse(/Pretendard/);
    assert.equal((await friend.opens(link)).rows[3], ".1.S..1");
    await friend.reads("상어 <b>");
    await font;
  },
);

journey(
  "the snippet embeds a level, with Study and a link to the whole game",
  async (site, newPlayer) => {
    const player = await newPlayer({ viewport: { width: 900, height: 900 } });
    await player.opens(`${site.address}#${PUZZLE}`);
    await player.presses("more", "share-embed");
    site.blog = (await player.clipboard()).replace("?embed", "?embed&inspect");
    await player.page.goto(`${site.origin}/blog`);
    player.frame = await eventually(async () => player.page.frame({ url: /embed/ }));
    const box = await player.page.locator("iframe").boundingBox();
    player.corner = [box?.x ?? 0, box?.y ?? 0];

    assert.ok(!new Map((await player.settles()).widgets).has("more"));
    await winPuzzle(player);
    await player.keys("Escape");
    await player.presses("study");
    await player.reads("(0, 5)");
    assert.equal(
      await player.frame.getByRole("link").getAttribute("href"),
      `${site.address}#${PUZZLE}`,
    );
  },
);

journey(
  "a win goes to a phone's share sheet, with its picture and link",
  async (site, newPlayer) => {
    const player = await newPlayer(PHONE);
    await player.page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async (data) =>
        void Object.assign(window, { shared: [data?.text, data?.files?.[0].type] });
    });
    await player.opens(`${site.address}#${PUZZLE}`);
    await winPuzzle(player);
    await player.presses("win-share");
    const text = `Sharkling · Dessert\n🦈⭐\n1 try · no hints · 10 moves\n${site.address}#${PUZZLE}`;
    assert.deepEqual(await eventually(() => player.page.evaluate("window.shared")), [
      text,
      "image/png",
    ]);
  },
);

journey("the daily puzzle is that of the browser's own date", async (site, newPlayer) => {
  const player = await newPlayer({ timezoneId: "Asia/Seoul" });
  await player.page.clock.setFixedTime("2027-01-01T15:30:00Z");
  await player.opens(`${site.address}#daily`);
  await player.reads("Saturday 2 January");
  assert.ok(player.page.url().endsWith("#daily=2027-01-02"));
});

journey("a link that is pasted into the game opens", async (site, newPlayer) => {
  const player = await newPlayer({ permissions: ["clipboard-write"] });
  await player.opens(site.address);
  await player.page.evaluate(
    (link) => navigator.clipboard.writeText(link),
    `${site.address}#${RACE}`,
  );
  await player.keys("Control+v");
  await player.reads("Dash");
});
