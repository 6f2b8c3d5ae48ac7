// Loads the game and starts it.

import { followAddress } from "./address.js";
import { startAudioOnPress } from "./audio.js";
import { downloadModule, fetchFonts } from "./downloads.js";
import init from "./game.js";
import { shareInput } from "./keys.js";
import { canvas, isEmbedded, progressBar, showFailure } from "./page.js";
import { loadFiles } from "./storage.js";
import { takePastesAndDrops } from "./transfer.js";

async function start() {
  const hasGraphics = document.createElement("canvas").getContext("webgl2");
  if (!hasGraphics || !window.WebAssembly || !window.DecompressionStream) {
    return showFailure("browser");
  }
  progressBar.max = Number(document.body.dataset.bytes);
  let module;
  try {
    [module] = await Promise.all([
      downloadModule("game.bin", (bytes) => (progressBar.value += bytes)),
      // An embedded level keeps nothing, and so asks for nothing.
      isEmbedded || loadFiles(),
      document.documentElement.lang === "ko" && fetchFonts(),
    ]);
  } catch (error) {
    return showFailure(error instanceof WebAssembly.CompileError ? "browser" : "download", error);
  }

  canvas.addEventListener("webglcontextlost", () => showFailure("graphics"));
  // Running out of memory stops the game with no panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure("crash", error);
  });
  followAddress();
  shareInput();
  startAudioOnPress();
  takePastesAndDrops();
  await init({ module_or_path: module });
  // Where this is refused the game still works, though not offline.
  if (!isEmbedded) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch((error) => showFailure("crash", error));
