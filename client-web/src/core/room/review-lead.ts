// Sends the leader's board to the room: the newest only, and slowly enough for the server's rate limit.
import type { Cancel, Platform } from '../platform';
import type { ReviewBoard, RoomClientMessage } from './messages';

const INTERVAL_MS = 250;

export class ReviewLead {
  private board: ReviewBoard | null = null;
  private sent: ReviewBoard | null = null;
  private cancelPause?: Cancel;

  constructor(
    private readonly platform: Platform,
    private readonly send: (message: RoomClientMessage) => void,
  ) {}

  show(board: ReviewBoard): void {
    this.board = board;
    this.flush();
  }

  /** After a reconnection, which ended the review on the server. */
  resend(): void {
    this.sent = null;
    this.flush();
  }

  stop(): void {
    if (this.board) this.send({ type: 'review', stop: true });
    this.drop();
  }

  /** Someone else leads now, or a game has begun. */
  drop(): void {
    this.board = this.sent = null;
    this.cancelPause?.();
    this.cancelPause = undefined;
  }

  private flush(): void {
    if (this.cancelPause || !this.board || this.board === this.sent) return;
    this.sent = this.board;
    this.send({ type: 'review', moves: this.board.moves, marks: this.board.marks });
    this.cancelPause = this.platform.after(INTERVAL_MS, () => {
      this.cancelPause = undefined;
      this.flush();
    });
  }
}
