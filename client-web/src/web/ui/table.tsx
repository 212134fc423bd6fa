// The frame of a screen with a board.
import type { ComponentChildren, JSX } from 'preact';
import { Bar, type BarProps } from './page';

interface TableProps extends BarProps {
  /** Above the board on an upright screen. Keep its height fixed, or the board shifts under a finger. */
  top?: ComponentChildren;
  /** Gets a square to fill. */
  board: ComponentChildren;
  /** First in the panel. */
  bottom?: ComponentChildren;
  children?: ComponentChildren;
}

/** The panel goes below it on an upright screen, and beside it on a wide one. */
export function Table({ top, board, bottom, children, ...bar }: TableProps): JSX.Element {
  return (
    <main class="table">
      <Bar {...bar} />
      <div class="table-top">{top}</div>
      <div class="table-board">{board}</div>
      <div class="table-panel">
        {bottom}
        {children}
      </div>
    </main>
  );
}
