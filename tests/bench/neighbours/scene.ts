// What an awkward load is given, and what it tells.
import type { Server } from '../../support/server';
import { Caller } from '../load/caller';
import { Refusal } from '../load/client';
import { type Dialect, gomoku } from '../load/dialect';

export const BYSTANDER = { address: '192.0.2.1', name: 'Bystander', password: 'minding my own game' };

export interface Outcome {
  /** What became of the load. */
  text: string;
  /** Whether the server did wrong by the load itself, whatever the bystander saw. */
  wrong?: boolean;
}

export interface Load<Facts = any> {
  /** Fills the store beforehand. Loads that name the same function get copies of one store. */
  past?: (port: number, sizes: { 'old-games': number }) => Promise<Facts>;
  run(server: Server, facts: Facts): Promise<Outcome>;
}

const addressOf = (neighbour: number) => `198.51.100.${neighbour + 1}`;

/** Each neighbour, counted from 0, has an address of their own. */
export const callerAt = ({ port }: Server, neighbour = 0, token?: string): Caller =>
  new Caller(port, addressOf(neighbour), token);

export const dialectAt = (neighbour = 0): Dialect => ({ ...gomoku, address: addressOf(neighbour) });

/** Gives `ok`, or the code of a refusal on a socket. */
export const outcomeOf = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => 'ok',
    (error) => (error instanceof Refusal ? error.code : Promise.reject(error)),
  );

/** As in `250 ok, 50 unavailable`. */
export function tally(outcomes: (string | { outcome: string })[]): string {
  const counts = new Map<string, number>();
  for (const each of outcomes) {
    const outcome = typeof each === 'string' ? each : each.outcome;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return [...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ');
}
