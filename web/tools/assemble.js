// Puts the site together: node assemble.js MODULES SITE. MODULES holds what wasm-bindgen wrote.
//
// All but three files go in a folder that is named after its contents, so no cache can mix versions.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const [modules, site] = process.argv.slice(2);
const root = join(import.meta.dirname, "../..");
const fonts = join(root, "web/node_modules/pretendard/dist");

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path));

/**
 * Gives each file in a folder of the project that matches, by the name it will have.
 *
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {[string, Buffer][]}
 */
function filesIn(folder, pattern, prefix = "") {
  const names = readdirSync(join(root, folder)).filter((name) => pattern.test(name));
  return names.sort().map((name) => [prefix + name, read(root, folder, name)]);
}

/** The shorter blocks of this `memLevel` suit WebAssembly. */
const SMALLEST = { level: 9, memLevel: 7 };
const game = gzipSync(read(modules, "game_bg.wasm"), SMALLEST);
/** The service worker fetches these at once. */
const needed = new Map([
  ...filesIn("web/src", /\.(js|png)$/),
  ...filesIn("web/src/workers", /^worker\.js$/, "workers/"),
  ...filesIn("assets/art", /^icon\.svg$/),
  ...filesIn("assets/sounds", /\.ogg$/, "sounds/"),
  ["game.js", read(modules, "game.js")],
  ["game.bin", game],
  ["workers/jobs.js", read(modules, "jobs.js")],
  ["workers/jobs.bin", gzipSync(read(modules, "jobs_bg.wasm"), SMALLEST)],
]);
const files = new Map([
  ...needed,
  ...filesIn("assets/sounds/music", /\.ogg$/, "sounds/music/"),
  ["fonts/Pretendard-Regular.otf", read(fonts, "public/static/Pretendard-Regular.otf")],
  ["fonts/Pretendard-Bold.otf", read(fonts, "public/static/Pretendard-Bold.otf")],
  ["fonts/LICENSE.txt", read(fonts, "LICENSE.txt")],
]);
const templates = [
  ...filesIn("web/src", /^(index\.html|manifest\.webmanifest)$/),
  ...filesIn("web/src/workers", /^service-worker\.js$/),
];
const logo = read(root, "assets/art/logo.svg");

const hash = createHash("sha256").update(logo);
[...files, ...templates].forEach(([name, bytes]) => hash.update(name).update(bytes));
const folder = `app-${hash.digest("hex").slice(0, 12)}`;

/** @type {Record<string, string>} */
const values = {
  folder,
  bytes: String(game.length),
  logo: logo.toString(),
  files: ["manifest.webmanifest", ...[...needed.keys()].map((name) => `${folder}/${name}`)].join(
    " ",
  ),
};

rmSync(site, { recursive: true, force: true });
for (const [name, bytes] of files) {
  const path = join(site, folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
for (const [name, template] of templates) {
  writeFileSync(
    join(site, name),
    template.toString().replace(/{{(\w+)}}/g, (_, key) => values[key]),
  );
}
console.log(`The site is in ${site}.`);
