// Calls into gomoku.wasm, whose interface shared/wasm/abi.h describes.

export interface Request {
  text: string;
  /** A search ends after this long, with the best that it has. */
  ms?: number;
}

/** Answers with JSON. */
export type Call = (request: Request) => string;

export type Imports = Record<string, Record<string, () => number>>;

/** The host's way to make an instance of the module: `WebAssembly` or `WXWebAssembly`. Gives its exports. */
export type Instantiate = (imports: Imports) => Promise<unknown>;

interface Exports {
  memory: { buffer: ArrayBuffer };
  _initialize: () => void;
  gomoku_request: (length: number) => number;
  gomoku_answer: () => number;
}

export async function openModule(instantiate: Instantiate): Promise<Call> {
  let deadline = Infinity;
  const wasm = (await instantiate({
    host: { should_stop: () => Number(Date.now() >= deadline) },
  })) as Exports;
  wasm._initialize();
  // Any call may grow the memory, which voids earlier views of it.
  const bytesFrom = (address: number): Uint8Array => new Uint8Array(wasm.memory.buffer, address);
  return ({ text, ms = Infinity }) => {
    deadline = Date.now() + ms;
    const request = bytesFrom(wasm.gomoku_request(text.length));
    for (let i = 0; i < text.length; i++) request[i] = Math.min(text.charCodeAt(i), 127);
    const reply = bytesFrom(wasm.gomoku_answer());
    return Array.from(reply.subarray(0, reply.indexOf(0)), (code) => String.fromCharCode(code)).join('');
  };
}
