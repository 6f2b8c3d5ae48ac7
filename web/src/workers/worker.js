// A Web Worker that runs each job it is sent. It posts its progress, and then the answer.

import { addFont, initSync, runJob } from "./jobs.js";

/** @param {MessageEvent<{module: WebAssembly.Module, job: Uint8Array, font?: Uint8Array}>} event */
onmessage = ({ data: { module, job, font } }) => {
  initSync({ module });
  if (font) addFont(font);
  const answer = runJob(job);
  postMessage(answer, [answer.buffer]);
};
