// The search worker: answers each request with `{ reply }`.
import type { Request } from '../engine/abi';
import { contentOf, openEngineModule } from './host/module';

let opened: ReturnType<typeof openEngineModule> | undefined;

async function answer(request: Request): Promise<string> {
  opened ??= openEngineModule();
  return (await opened)(request);
}

worker.onMessage((event) => {
  answer(contentOf<Request>(event)).then(
    (reply) => worker.postMessage({ reply }),
    (error: unknown) => {
      opened = undefined;
      worker.postMessage({ reply: JSON.stringify({ error: String(error) }) });
    },
  );
});
