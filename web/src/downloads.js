// Fetching the site's own files, all of which are in this script's folder.

import { tell } from "./events.js";

/** @param {string} name */
async function download(name) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  // The service worker keeps whatever has been needed once.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(url.href));
  return response;
}

/** @param {string} name */
export async function downloadBytes(name) {
  return (await download(name)).arrayBuffer();
}

/**
 * Compiles a module as it arrives. It is gzipped in the file itself, since a static host may
 * neither compress WebAssembly nor know its type.
 *
 * @param {string} name
 * @param {(bytes: number) => void} onProgress is told the size of each part
 */
export async function downloadModule(name, onProgress = () => {}) {
  const counter = new TransformStream({
    transform(part, next) {
      onProgress(part.byteLength);
      next.enqueue(part);
    },
  });
  const { body } = await download(name);
  const code = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

/** @type {Promise<Uint8Array | undefined> | undefined} */
export let boldFont;

/** Fetches the Korean fonts, once, and hands them to the game. */
export function fetchFonts() {
  /** @param {string} weight */
  const fetchFont = async (weight) =>
    new Uint8Array(await downloadBytes(`fonts/Pretendard-${weight}.otf`));
  boldFont ??= Promise.all(["Regular", "Bold"].map(fetchFont)).then(
    (fonts) => {
      fonts.forEach((font) => tell("font", "", font));
      return fonts[1];
    },
    () => void tell("no-font"),
  );
  return boldFont;
}
