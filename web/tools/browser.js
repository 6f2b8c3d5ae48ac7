// The site on a server of its own, and a player who uses it in Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

/**
 * What `src/game/app/inspect.rs` shows, as far as it is used here.
 *
 * @typedef {object} Inspection
 * @property {number} frame
 * @property {string} screen
 * @property {string[]} words
 * @property {[string, [number, number]][]} widgets
 * @property {string[]} rows
 * @property {[[number, number], number] | null} board
 * @property {boolean} busy
 * @property {boolean} covered
 * @property {boolean} input_waiting
 */

export const SITE = join(import.meta.dirname, "../../dist/web");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Software rendering on a busy machine is slow. */
export const PATIENCE = 180_000;

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  return chromium.launch({
    executablePath: execFileSync("which", [name], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

/** Serves a folder under a sub-path, with no special headers. `/blog` shows whatever `blog` holds. */
export async function serve(folder = SITE) {
  const PREFIX = "/some/where";
  const server = createServer((request, response) => {
    const url = request.url ?? "";
    if (url === "/blog") return response.setHeader("Content-Type", "text/html").end(site.blog);
    if (!url.startsWith(PREFIX) || site.refuses(url)) return response.writeHead(404).end();
    request.url = url.slice(PREFIX.length);
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "localhost"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    origin: `http://localhost:${port}`,
    address: `http://localhost:${port}${PREFIX}/`,
    blog: "",
    /** @type {(url: string) => boolean} */
    refuses: () => false,
    close: () => void server.close().closeAllConnections(),
  };
  return site;
}

/**
 * Waits for `look` to give something.
 *
 * @template T
 * @param {() => Promise<T>} look
 * @param {() => Promise<unknown>} explain says what was found instead
 */
export async function eventually(look, explain = async () => "") {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`gave up waiting for ${look}: ${JSON.stringify(await explain())}`);
}

export class Player {
  /** @param {import("playwright-core").Page} page */
  constructor(page, byTouch = false) {
    this.page = page;
    this.byTouch = byTouch;
    /** The frame that the game is in, and where that is on the page. */
    this.frame = page.mainFrame();
    this.corner = [0, 0];
    page.setDefaultTimeout(PATIENCE);
  }

  /** @param {string} link */
  async opens(link) {
    await this.page.goto(link.replace(/#|$/, "?inspect$&"));
    return this.settles();
  }

  /** @returns {Promise<Inspection | undefined>} */
  sees() {
    return this.frame.evaluate(() => Reflect.get(window, "inspection"));
  }

  /** @param {(seen: Inspection) => unknown} holds */
  until(holds) {
    const look = () => this.sees().then((seen) => (seen && holds(seen) ? seen : undefined));
    return eventually(look, async () => [String(holds), await this.sees()]);
  }

  /** Waits for the frames that it takes to act on input, and to lay out the result. */
  async settles() {
    const { frame } = await this.until(() => true);
    return this.until((seen) => seen.frame > frame + 4 && !seen.covered && !seen.input_waiting);
  }

  /** @param {string} text */
  reads(text) {
    return this.until((seen) => seen.words.some((words) => words.includes(text)));
  }

  /** @param {number[]} at */
  async pressesAt([x, y]) {
    const [left, top] = this.corner;
    if (this.byTouch) await this.page.touchscreen.tap(left + x, top + y);
    else await this.page.mouse.click(left + x, top + y);
    await this.settles();
  }

  /** @param {string[]} names */
  async presses(...names) {
    for (const name of names) {
      const seen = await this.until((seen) => new Map(seen.widgets).has(name));
      await this.pressesAt(new Map(seen.widgets).get(name) ?? []);
    }
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  async cell(row, col) {
    const [[left, top], side] = (await this.until((seen) => seen.board)).board ?? [[0, 0], 0];
    return [left + (col + 0.5) * side, top + (row + 0.5) * side];
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  async pressesCell(row, col) {
    await this.pressesAt(await this.cell(row, col));
  }

  /** @param {string[]} keys */
  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settles();
    }
  }

  /** @param {number[][][]} steps where each finger is, at each step */
  async slides(...steps) {
    const device = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      const type = index === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settles();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
