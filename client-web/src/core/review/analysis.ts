// Analyses a whole game, a position at a time. It can be cancelled, and goes on from where it stopped.

import type { Engine, Game, Searches } from '../engine';
import { nextColor } from '../../board/state';
import { createStore, patch, type Readable } from '../store';
import { notesOn, reconcile, type Note, type Reading } from './judging';
import type { GameRecord } from './record';

const EFFORT = { nodes: 25_000, ms: 1500 };

export interface AnalysisState {
  status: 'idle' | 'running' | 'done' | 'failed';
  /** One for each position so far, from the empty board. */
  readings: readonly Reading[];
  total: number;
  notes: readonly Note[];
}

/** A record may end on a forbidden move, which then lost the game. */
export function asPlayed(game: Game): Game {
  return { ...game, strict: game.rule === 'renju' };
}

export async function readPosition(engine: Engine, searches: Searches, game: Game): Promise<Reading> {
  const { result, threats, refusal } = engine.judge(asPlayed(game));
  if (result) {
    const sign = result.winner === null ? 0 : result.winner === nextColor(game) ? 1 : -1;
    return { chance: (1 + sign) / 2, winIn: sign, threats };
  }
  // Such as a pass in a record whose rule has none.
  if (refusal) return { chance: 0.5, winIn: 0, threats };
  const best = await searches.best(game, EFFORT);
  return { chance: best?.chance ?? 0.5, winIn: best?.winIn ?? 0, best, threats };
}

export class Analysis {
  private readonly store;
  private readonly searches: Searches;
  private readonly raw: Reading[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly record: GameRecord,
  ) {
    this.searches = engine.searches();
    this.store = createStore<AnalysisState>({
      status: 'idle',
      readings: [],
      total: record.moves.length + 1,
      notes: [],
    });
  }

  get state(): Readable<AnalysisState> {
    return this.store;
  }

  start(): void {
    const { status } = this.store.get();
    if (status === 'running' || status === 'done') return;
    patch(this.store, { status: 'running' });
    this.run().catch(() => patch(this.store, { status: 'failed' }));
  }

  cancel(): void {
    this.searches.cancel();
    if (this.store.get().status === 'running') patch(this.store, { status: 'idle' });
  }

  private async run(): Promise<void> {
    const { record, raw, engine } = this;
    const winner = record.outcome?.winner ?? engine.judge(asPlayed(record)).result?.winner ?? null;
    while (raw.length <= record.moves.length) {
      if (this.store.get().status !== 'running') return;
      raw.push(
        await readPosition(engine, this.searches, { ...record, moves: record.moves.slice(0, raw.length) }),
      );
      const readings = reconcile(record, raw);
      patch(this.store, { readings, notes: notesOn(record, readings, winner) });
    }
    patch(this.store, { status: 'done' });
  }
}
