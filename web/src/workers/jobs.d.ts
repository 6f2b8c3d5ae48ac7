// wasm-bindgen writes jobs.js, for `src/worker.rs`.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function runJob(job: Uint8Array): Uint8Array;
export function addFont(file: Uint8Array): void;
