// Much work, a bounded part of it at a time.

/** Does `work` for 0 to `count` - 1, at most `width` at once, and gives the results in that order. */
export async function inLanes<T>(count: number, width: number, work: (index: number) => Promise<T>) {
  const results: T[] = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

export const atOnce = <T>(count: number, work: (index: number) => Promise<T>) => inLanes(count, count, work);
