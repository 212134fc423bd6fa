// Review together: the leader's board goes to the room; a follower's shows it, until they look around alone.

import { createStore, type Cancel, type Readable } from '../store';
import { readGame } from './record';
import type { Review, ReviewMark } from './review';

export interface LedBoard {
  moves: readonly string[];
  marks: readonly ReviewMark[];
}

/** `alone`: nobody leads. `wandering`: somebody does, and this player has stepped away. */
export type Role = 'alone' | 'leading' | 'following' | 'wandering';

export class Together {
  private readonly store = createStore<Role>('alone');
  private led: LedBoard | null = null;
  /** The board as it was last sent or followed. */
  private agreed = '';
  private followingNow = false;
  readonly stop: Cancel;

  constructor(
    private readonly review: Review,
    private readonly send: (board: LedBoard) => void,
  ) {
    this.stop = review.view.subscribe(() => this.noticeChange());
  }

  get role(): Readable<Role> {
    return this.store;
  }

  /** Takes the room's latest `review`: the leader's board, or null if nobody leads. */
  hear(led: LedBoard | null, mine: boolean): void {
    const role = this.store.get();
    this.led = led;
    if (!led) this.store.set('alone');
    else if (!mine && role !== 'wandering') this.follow();
    else if (mine && role !== 'leading') {
      if (JSON.stringify([led.moves, led.marks]) !== this.agreed) this.follow();
      this.store.set('leading');
      this.noticeChange();
    }
  }

  /** Asks to lead. The role changes once the room agrees. */
  lead(): void {
    const { game, marks } = this.review.view.get();
    this.agreed = this.shown();
    this.send({ moves: game.moves, marks });
  }

  /** Returns to the leader's board. */
  follow(): void {
    if (!this.led) return;
    this.followingNow = true;
    if (readGame({ ...this.review.record, moves: this.led.moves }))
      this.review.showMoves(this.led.moves, this.led.marks);
    this.followingNow = false;
    this.agreed = this.shown();
    this.store.set('following');
  }

  private shown(): string {
    const { game, marks } = this.review.view.get();
    return JSON.stringify([game.moves, marks]);
  }

  private noticeChange(): void {
    if (this.followingNow || this.shown() === this.agreed) return;
    if (this.store.get() === 'leading') this.lead();
    else if (this.store.get() === 'following') this.store.set('wandering');
  }
}
