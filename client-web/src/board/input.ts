// Turns touches, clicks and keys into a chosen point. It offers only what the state says is allowed.

import { centreOf, crossingOf, distanceFromCentre, isOnBoard, nameOf } from './geometry';
import { positionKey, stonesOf, type BoardState, type Stone } from './state';

export interface Aim {
  /** Where a stone would go. */
  ghost: string | null;
  /** A finger put the ghost there, and it waits to be confirmed; otherwise it only follows a mouse or keys. */
  firm: boolean;
  /** The keyboard's place, while the keyboard is in use. */
  cursor: string | null;
  /** The forbidden point whose lines are shown. */
  explained: string | null;
}

export const NO_AIM: Aim = { ghost: null, firm: false, cursor: null, explained: null };

export type Pointer = 'touch' | 'mouse';

/** Why a point cannot be chosen. */
export type Obstacle = 'locked' | 'off_board' | 'occupied' | 'forbidden' | 'outside';

interface Gesture {
  pointer: Pointer;
  start: string;
  /** It began on the ghost and has not left it. */
  confirming: boolean;
}

export class BoardInput {
  aim: Aim = NO_AIM;
  private state: BoardState = { size: 15, moves: [] };
  private stones = new Map<string, Stone>();
  private key = '';
  private gesture: Gesture | null = null;
  private lastCursor: string | null = null;

  constructor(private readonly onPoint: (at: string) => void) {}

  /** A change of position or of turn drops the ghost, and any touch that began before it. */
  setState(state: BoardState): void {
    const key = `${positionKey(state)} ${state.input ?? ''} ${state.pending ?? ''}`;
    this.state = state;
    if (key === this.key) return;
    this.key = key;
    this.stones = stonesOf(state);
    this.gesture = null;
    this.aim = { ...NO_AIM, cursor: this.aim.cursor };
    if (this.aim.cursor) this.focus();
  }

  stoneAt(at: string): Stone | undefined {
    return this.stones.get(at);
  }

  obstacleAt(at: string): Obstacle | null {
    const { size, input, pending, forbidden, strict, region, candidates } = this.state;
    if (!isOnBoard(at, size)) return 'off_board';
    if (input === 'pick') return null;
    if (forbidden?.[at] && !strict) return 'forbidden';
    if (!input || pending) return 'locked';
    if (this.stones.has(at)) return 'occupied';
    if (candidates?.only && !candidates.points.includes(at)) return 'outside';
    const distance = distanceFromCentre(at, size);
    return region && (distance < region.min || distance > region.max) ? 'outside' : null;
  }

  press(at: string | null, pointer: Pointer): void {
    this.gesture = at ? { pointer, start: at, confirming: this.aim.firm && this.aim.ghost === at } : null;
    this.aim = { ...this.aim, cursor: null, explained: null };
    this.drag(at, pointer);
  }

  /** A finger slides, or a mouse moves with or without a button down. */
  drag(at: string | null, pointer: Pointer): void {
    if (pointer === 'mouse') {
      this.aim = { ...this.aim, ghost: this.ghostFor(at), firm: false };
    } else if (this.gesture) {
      if (at !== this.gesture.start) this.gesture.confirming = false;
      const ghost = this.ghostFor(at);
      if (ghost) this.aim = { ...this.aim, ghost, firm: true };
    }
  }

  /** With `confirm` off, lifting the finger places the stone. */
  release(at: string | null, confirm: boolean): void {
    const gesture = this.gesture;
    this.gesture = null;
    if (!gesture) return;
    if (!at) return this.cancel();
    if (gesture.pointer === 'mouse' || this.state.input === 'pick') {
      if (at === gesture.start) this.choose(at);
    } else if (
      !confirm ||
      this.obstacleAt(at) === 'forbidden' ||
      (gesture.confirming && at === gesture.start)
    ) {
      this.choose(at);
    }
  }

  cancel(): void {
    this.gesture = null;
    this.aim = { ...NO_AIM, cursor: this.aim.cursor };
  }

  /** Places the ghost, or the stone under the keyboard's cursor. */
  confirm(): Obstacle | null {
    const at = this.aim.ghost ?? this.aim.cursor;
    return at ? this.choose(at) : 'locked';
  }

  choose(at: string): Obstacle | null {
    const obstacle = this.obstacleAt(at);
    this.aim = { ...NO_AIM, cursor: this.aim.cursor, explained: obstacle === 'forbidden' ? at : null };
    if (!obstacle) this.onPoint(at);
    return obstacle;
  }

  /** Shows the keyboard's cursor: at `at`, else where it was, else on the last move or the centre. */
  focus(at?: string): string {
    const { size, moves } = this.state;
    const choices = [at, this.lastCursor, moves[moves.length - 1]];
    const cursor = choices.find((point) => point && isOnBoard(point, size)) ?? centreOf(size);
    this.lastCursor = cursor;
    this.aim = { ...NO_AIM, cursor, ghost: this.ghostFor(cursor) };
    return cursor;
  }

  /** Moves the cursor right and up, stopping at the edges. */
  step(columns: number, rows: number): string {
    const { column, row } = crossingOf(this.focus());
    const within = (value: number): number => Math.min(this.state.size - 1, Math.max(0, value));
    return this.focus(nameOf({ column: within(column + columns), row: within(row + rows) }));
  }

  blur(): void {
    if (this.aim.cursor) this.aim = NO_AIM;
  }

  private ghostFor(at: string | null): string | null {
    return at && this.state.input === 'move' && !this.obstacleAt(at) ? at : null;
  }
}
