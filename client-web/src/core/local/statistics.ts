// The results of every game against the offline computer, by level.

import type { DeviceStorage } from '../platform';
import { MAX_LEVEL, type Tally } from '../protocol';
import { isIntegerIn, readFields, storedValue, type Stored } from '../storage';

/** Level 1 comes first. */
export type Statistics = readonly Tally[];

const NONE: Tally = { wins: 0, losses: 0, draws: 0 };
const isCount = isIntegerIn(0, Number.MAX_SAFE_INTEGER);

function read(data: unknown): Statistics {
  const rows: unknown[] = Array.isArray(data) ? data : [];
  return Array.from({ length: MAX_LEVEL }, (_, i) =>
    readFields(rows[i], NONE, { wins: isCount, losses: isCount, draws: isCount }),
  );
}

export function storedStatistics(storage: DeviceStorage): Stored<Statistics> {
  return storedValue(storage, { key: 'statistics', version: 1, fallback: read(null), read });
}

/** `change` is -1 when an undo reopens a finished game. */
export function counted(statistics: Statistics, level: number, end: keyof Tally, change: 1 | -1): Statistics {
  return statistics.map((row, i) =>
    i === level - 1 ? { ...row, [end]: Math.max(0, row[end] + change) } : row,
  );
}

export function totalOf(statistics: Statistics): Tally {
  const sum = (key: keyof Tally): number => statistics.reduce((total, row) => total + row[key], 0);
  return { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') };
}
