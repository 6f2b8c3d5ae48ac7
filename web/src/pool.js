// The Web Workers that run the game's jobs, one job to a worker.

import { boldFont, downloadModule } from "./downloads.js";

/** How often, in milliseconds, the game is told a job's progress and may cancel it. */
const POLL = 30;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker | undefined} */
let idle;
/** @type {WeakSet<Worker>} */
const hasFont = new WeakSet();

/**
 * Gives the job's answer. A busy worker hears nothing, so a job is cancelled by ending its worker.
 *
 * @param {Uint8Array} job
 * @param {(percent: number) => boolean} goOn
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function runJob(job, goOn) {
  compiled ??= downloadModule("workers/jobs.bin");
  const module = await compiled.catch((error) => {
    compiled = undefined;
    throw error;
  });
  const font = await boldFont;
  if (!goOn(0)) return;
  const worker =
    idle ?? new Worker(new URL("workers/worker.js", import.meta.url), { type: "module" });
  // A worker keeps its font, which is too large to send with every job.
  worker.postMessage({ module, job, font: hasFont.has(worker) ? undefined : font });
  if (font) hasFont.add(worker);
  idle = undefined;

  let [percent, timer] = [0, 0];
  try {
    const answer = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        typeof data === "number" ? (percent = data) : resolve(data);
      worker.onerror = reject;
      timer = setInterval(() => goOn(percent) || resolve(undefined), POLL);
    });
    if (answer) idle ??= worker;
    return answer;
  } finally {
    clearInterval(timer);
    if (idle !== worker) worker.terminate();
  }
}
