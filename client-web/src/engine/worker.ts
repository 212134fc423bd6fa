// The browser's search worker. Its first message is the module's bytes; each later one is a request.

import { openModule, type Call, type Request } from './abi';

let call: Call | undefined;

async function answer(message: ArrayBuffer | Request): Promise<string> {
  if (!(message instanceof ArrayBuffer)) return call?.(message) ?? Promise.reject(new Error('no module yet'));
  call = await openModule(
    async (imports) => (await WebAssembly.instantiate(message, imports)).instance.exports,
  );
  return '{}';
}

self.onmessage = (event: MessageEvent<ArrayBuffer | Request>): void => {
  answer(event.data).then(
    (reply) => self.postMessage(reply),
    (error: unknown) => self.postMessage(JSON.stringify({ error: String(error) })),
  );
};
