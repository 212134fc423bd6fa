// Waiting with a limit that only a hang reaches.
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

export async function patiently<T>(promise: Promise<T>, awaited: () => string): Promise<T> {
  // Made here, so that its stack shows the line that waited.
  const error = new Error();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, fail) => {
    timer = setTimeout(() => {
      error.message = `gave up waiting for ${awaited()}`;
      fail(error);
    }, PATIENCE_MS);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Polls, where Vitest's `expect.poll` is not to be had. */
export async function eventually(
  holds: () => boolean | Promise<boolean>,
  awaited: () => string,
): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; !(await holds()); await sleep(50)) {
    if (performance.now() > deadline) throw new Error(`gave up waiting for ${awaited()}`);
  }
}
