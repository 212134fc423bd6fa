// The shared board, placed on the screen's canvas and fed with touches.
import type { Pixel } from '../../board/geometry';
import { PASS, type BoardState } from '../../board/state';
import { boardStrings } from '../../core/board/strings';
import { BoardView, type Cue } from '../../board/view';
import { buzz, playSound } from '../host/feedback';
import { look, texts } from '../state';
import { button } from './controls';
import { context, createSurface, metrics, redraw, type Box } from './display';
import { row, type View } from './layout';
import { addZone, type Tracker } from './touch';

export interface BoardSource {
  state(): BoardState;
  onPoint(at: string): void;
  /** Whether a winning line is good news for this player. */
  celebrate?(): boolean;
}

function onCue(cue: Cue): void {
  if (cue.kind === 'turn') buzz();
  else playSound(cue.at === PASS ? 'notice' : 'stone');
}

export class BoardPane implements Tracker {
  private readonly board: BoardView;
  /** In device pixels. */
  private corner: Pixel = { x: 0, y: 0 };

  constructor(private readonly source: BoardSource) {
    const onPoint = (at: string): void => source.onPoint(at);
    this.board = new BoardView({ createSurface, requestPaint: redraw, now: Date.now, onPoint, onCue }, look);
  }

  press(point: Pixel): void {
    this.current().press(this.pixelOf(point), 'touch');
  }

  drag(point: Pixel): void {
    this.current().drag(this.pixelOf(point), 'touch');
  }

  release(point: Pixel): void {
    this.current().release(this.pixelOf(point));
  }

  cancel(): void {
    this.board.act((input) => input.cancel());
  }

  /** Why the point just touched is forbidden. */
  foul(): string | undefined {
    const { explained } = this.current().aim;
    const foul = explained ? this.source.state().forbidden?.[explained] : undefined;
    return foul && texts(boardStrings)[foul];
  }

  /** The buttons for a ghost stone, while there is one. */
  confirmBar(): View | null {
    const { ghost, firm } = this.current().aim;
    if (!ghost || !firm || !look.confirm) return null;
    const t = texts(boardStrings);
    const place = (): void => void this.current().act((input) => input.confirm());
    return row([
      { ...button(t.cancel, () => this.cancel()), weight: 1 },
      { ...button(t.place(ghost.toUpperCase()), place, { kind: 'primary' }), weight: 2 },
    ]);
  }

  paint(box: Box): void {
    const { scale } = metrics;
    const board = this.current();
    const side = Math.floor(box.width * scale);
    this.corner = { x: Math.round(box.x * scale), y: Math.round(box.y * scale) };
    board.setLook(look);
    board.resize(side);
    context.save();
    context.setTransform(1, 0, 0, 1, this.corner.x, this.corner.y);
    context.beginPath();
    context.rect(0, 0, side, side);
    context.clip();
    board.paint(context);
    context.restore();
    addZone({ box, tracker: this });
  }

  /** The position may have changed since the last frame. */
  private current(): BoardView {
    this.board.setState(this.source.state(), this.source.celebrate?.());
    return this.board;
  }

  private pixelOf({ x, y }: Pixel): Pixel {
    return { x: x * metrics.scale - this.corner.x, y: y * metrics.scale - this.corner.y };
  }
}
