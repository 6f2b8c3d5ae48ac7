// wasm-bindgen writes game.js.

/** Starts the game. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
