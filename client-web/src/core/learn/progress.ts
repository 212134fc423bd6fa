// Which lessons and puzzles the player has finished.

import type { DeviceStorage } from '../platform';
import { isArrayOf, isString, readFields, storedValue, type Stored } from '../storage';
import type { Store } from '../store';

/** By id, so that it outlives a change of order. */
export interface Progress {
  lessons: string[];
  puzzles: string[];
}

const NONE: Progress = { lessons: [], puzzles: [] };

export function storedProgress(storage: DeviceStorage): Stored<Progress> {
  const isIds = isArrayOf(isString);
  const read = (data: unknown): Progress => readFields(data, NONE, { lessons: isIds, puzzles: isIds });
  return storedValue(storage, { key: 'progress', version: 1, fallback: NONE, read });
}

export function markDone(progress: Store<Progress>, kind: keyof Progress, id: string): void {
  progress.update((done) => (done[kind].includes(id) ? done : { ...done, [kind]: [...done[kind], id] }));
}
