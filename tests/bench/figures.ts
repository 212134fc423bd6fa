// Timing and summing up, for the benchmarks.

/** Milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function quantile(samples: number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)];
}

export const median = (samples: number[]): number => quantile(samples, 0.5);

export const rounded = (value: number): number => Number(value.toFixed(2));
