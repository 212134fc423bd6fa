// Places in the package. WeChat wants the WebAssembly outside the workers' folder.

export const WASM_PATH = 'engine/gomoku.wasm';
export const WORKER_PATH = 'workers/search.js';
