// Games as lists of actions, in the shape that a record has them.
import { expect } from 'vitest';
import type { Message } from './socket';
import type { Table } from './table';

/** A Soosyrv-8 opening with two swaps and three fifth moves on offer. Seat 0 starts as black. */
export const SOOSYRV: Message[] = [
  { seat: 0, type: 'move', at: 'h8' },
  { seat: 0, type: 'move', at: 'h9' },
  { seat: 0, type: 'move', at: 'j10' },
  { seat: 1, type: 'choose', choice: 'black' },
  { seat: 0, type: 'move', at: 'g7' },
  { seat: 0, type: 'declare', count: 3 },
  { seat: 1, type: 'choose', choice: 'white' },
  { seat: 0, type: 'propose', points: ['k7', 'f9', 'i6'] },
  { seat: 1, type: 'move', at: 'f9' },
  { seat: 1, type: 'move', at: 'e10' },
];

export async function playActions(table: Table, actions: Message[]): Promise<void> {
  for (const { seat, ...action } of actions) {
    const socket = seat === 0 ? table.a : table.b;
    await socket.act(socket.stamp({ ...action, ms: undefined }));
    await table.sync();
  }
}

export const withAnyTime = (actions: Message[]) =>
  actions.map((action) => ({ ...action, ms: expect.any(Number) }));
