// The latest games that were played offline or imported, kept on the device for review.

import type { DeviceStorage } from '../platform';
import { isRecord, isString, storedValue, type Stored } from '../storage';
import { readRecord, writeRecord, type GameRecord } from './record';

const CAPACITY = 40;

interface Entry {
  id: string;
  at: number;
  game: object;
}

export interface ShelvedGame {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  record: GameRecord;
}

const isEntry = (value: unknown): value is Entry =>
  isRecord(value) && isString(value.id) && typeof value.at === 'number' && isRecord(value.game);

export class Shelf {
  private readonly entries: Stored<Entry[]>;

  constructor(storage: DeviceStorage) {
    this.entries = storedValue<Entry[]>(storage, {
      key: 'games',
      version: 1,
      fallback: [],
      read: (data) => (Array.isArray(data) ? data.filter(isEntry) : undefined),
    });
  }

  /** Newest first. A damaged entry is left out. */
  list(): ShelvedGame[] {
    return this.entries.get().flatMap(({ id, at, game }) => {
      const record = readRecord(game);
      return record ? [{ id, at, record }] : [];
    });
  }

  find(id: string): GameRecord | undefined {
    return readRecord(this.entries.get().find((entry) => entry.id === id)?.game);
  }

  put({ id, at, record }: ShelvedGame): void {
    const others = this.entries.get().filter((entry) => entry.id !== id);
    this.entries.set([{ id, at, game: writeRecord(record) }, ...others].slice(0, CAPACITY));
  }

  remove(id: string): void {
    this.entries.update((entries) => entries.filter((entry) => entry.id !== id));
  }
}
