// Runs a reload one at a time, and once more if it was asked for meanwhile.

export interface Reloader {
  /** Resolves when a run that began after this call has ended. */
  run: () => Promise<void>;
  isRunning: () => boolean;
}

/** `load` must not reject. `settled` is called when a run has ended and no other is due. */
export function createReloader(load: () => Promise<void>, settled: () => void): Reloader {
  let running: Promise<void> | null = null;
  let due = false;
  async function runWhileDue(): Promise<void> {
    do {
      due = false;
      await load();
    } while (due);
    running = null;
    settled();
  }
  return {
    run() {
      due = true;
      return (running ??= runWhileDue());
    },
    isRunning: () => running !== null,
  };
}
