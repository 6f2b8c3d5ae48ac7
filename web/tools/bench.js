// Measures the built site: node bench.js MODULES, where MODULES holds the bare page's module.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { eventually, launch, Player, serve, SITE } from "./browser.js";

/** A 7×7 puzzle with four pieces, whose search takes about a second. */
const PUZZLE =
  "SHK1-7G0KE068ZW3GE44G200A085000800C50M2G2000G02G21800000100G20G0020G30800460D7HH3XV4QP3P8ND9W5XH3W000021MJ9SC";
const TURNS = 3;

/** @typedef {{frames: number[], stall: number, jobs: {bytes: number[], taken?: number}[]}} Log */

/** Runs in each page before its own scripts, and notes its frames, stalls and jobs. */
function observe() {
  /** @type {Log} */
  const log = { frames: [], stall: 0, jobs: [] };
  Object.assign(window, { log });
  let hasDrawn = false;
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (
    /** @type {[number, number, number]} */ ...given
  ) {
    hasDrawn = true;
    drawArrays.apply(this, given);
  };
  requestAnimationFrame(function count() {
    if (hasDrawn) log.frames.push(performance.now());
    hasDrawn = false;
    requestAnimationFrame(count);
  });
  new PerformanceObserver((tasks) => {
    log.stall = Math.max(log.stall, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {{job: Uint8Array}} */ message) {
    /** @type {Log["jobs"][0]} */
    const job = { bytes: [...message.job] };
    const start = performance.now();
    log.jobs.push(job);
    this.addEventListener("message", ({ data }) => {
      if (typeof data !== "number") job.taken ??= performance.now() - start;
    });
    postMessage.call(this, message);
  };
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const scratch = mkdtempSync(join(tmpdir(), "sharkling-"));
for (const name of ["bare.js", "bare_bg.wasm"])
  copyFileSync(join(process.argv[2], name), join(scratch, name));
writeFileSync(
  join(scratch, "index.html"),
  `<body style="margin:0;height:100vh;overflow:hidden">
  <script type="module">import init from "./bare.js"; init();</script>`,
);
const [browser, site, bare] = await Promise.all([launch(), serve(), serve(scratch)]);

async function newPlayer(viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(observe);
  /** @param {(log: Log) => unknown} holds */
  const logWhen = (holds) =>
    eventually(async () => {
      const log = /** @type {Log} */ (await page.evaluate("log"));
      return holds(log) ? log : undefined;
    });
  return { page, logWhen };
}

/** @param {string} address */
async function framesOf(address) {
  const { page, logWhen } = await newPlayer();
  await page.goto(address);
  const { frames } = await logWhen(({ frames }) => frames.length > 80);
  await page.close();
  return { start: frames[9], rate: 50_000 / (frames[80] - frames[30]) };
}

async function download() {
  const { page } = await newPlayer();
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const player = new Player(page);
  await player.opens(site.address);
  await player.presses("title-play", "back");
  await player.reads("Snack Time");
  await page.close();
  // Sounds are fetched while the game is already being played.
  const files = asked.filter((path) => !path.endsWith(".ogg"));
  const names = files.map(
    (path) => path.slice(new URL(site.address).pathname.length) || "index.html",
  );
  // The modules are gzipped already.
  const bytes = names.reduce((sum, name) => {
    const file = readFileSync(join(SITE, name));
    return sum + (name.endsWith(".bin") ? file : gzipSync(file)).length;
  }, 0);
  console.log(`downloaded before the first puzzle: ${(bytes / 1e6).toFixed(2)} MB`);
}

async function frames() {
  /** @type {Record<"game" | "bare", Awaited<ReturnType<typeof framesOf>>>[]} */
  const turns = [];
  while (turns.length < TURNS) {
    turns.push({
      game: await framesOf(`${site.address}#${PUZZLE}`),
      bare: await framesOf(bare.address),
    });
  }
  for (const [name, key] of /** @type {const} */ ([
    ["ms to the tenth frame", "start"],
    ["frames a second", "rate"],
  ])) {
    const [own, other] = [
      median(turns.map((it) => it.game[key])),
      median(turns.map((it) => it.bare[key])),
    ];
    console.log(
      `${name}: ${own.toFixed(1)}, bare ${other.toFixed(1)}, ratio ${(own / other).toFixed(2)}`,
    );
  }
}

async function jobs() {
  // A small window leaves the worker a core, as a graphics card would.
  const { page, logWhen } = await newPlayer({ width: 640, height: 480 });
  const player = new Player(page);
  await player.opens(`${site.address}#${PUZZLE}`);
  const [search] = (await logWhen(({ jobs }) => jobs[0]?.taken)).jobs;
  for (const [name, keys] of Object.entries({ hint: ["h", "h"], verdict: ["Control+z"] })) {
    if (name === "verdict") {
      await player.presses("more", "edit");
      await player.pressesCell(0, 5);
    }
    await logWhen(({ jobs }) => jobs.length === 0 || jobs.at(-1)?.taken);
    await page.evaluate("Object.assign(log, { stall: 0, jobs: [] })");
    await player.keys(...keys);
    const { stall } = await logWhen(({ jobs }) => jobs.at(-1)?.taken);
    console.log(
      `longest stall while a ${name} is found: ${stall ? Math.round(stall) : "under 50"} ms`,
    );
  }
  const taken = await page.evaluate(async (bytes) => {
    const folder = document.querySelector("script[src]")?.getAttribute("src");
    const { runJob } = await import(new URL("pool.js", new URL(folder ?? "", location.href)).href);
    // This stops the game from drawing, since the desktop's figure is not measured beside a window.
    window.requestAnimationFrame = () => 0;
    const start = performance.now();
    await runJob(new Uint8Array(bytes), () => true);
    return performance.now() - start;
  }, search.bytes);
  await page.close();

  const file = join(scratch, "job");
  writeFileSync(file, new Uint8Array(search.bytes));
  const command =
    "bench --quiet --locked --profile dev --no-default-features --bench solver -- --job";
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const native = Number(
    execFileSync("cargo", [...command.split(" "), file], { env, encoding: "utf8" }),
  );
  console.log(
    `the solver: ${Math.round(taken)} ms, one native thread ${native} ms, speed ${(native / taken).toFixed(2)}`,
  );
}

try {
  await download();
  await frames();
  await jobs();
} finally {
  await browser.close();
  [site, bare].forEach((server) => server.close());
  rmSync(scratch, { recursive: true });
}
