// The frame of a screen with a board. The board's place depends on the window alone, so it never shifts under a finger.
import type { Tone } from '../../core/room/prompt-view';
import type { PlayerCard } from '../../core/room/seat-view';
import type { BoardPane } from './board-pane';
import { metrics } from './display';
import { stone } from './icon';
import {
  between,
  column,
  pad,
  panel,
  present,
  row,
  scroll,
  space,
  tall,
  type Child,
  type Ink,
  type View,
} from './layout';
import { nameLine } from './name';
import { topBar, type Heading } from './page';
import { label, text } from './text';
import type { Scroller } from './touch';

/** Room for a prompt, a row of buttons and the tools. */
const PANEL_HEIGHT = 168;
const CHAT_LINE_HEIGHT = 36;
const SIDE_PANEL_WIDTH = 300;
/** Spare height, up to this much, goes above the board. */
const MOST_AIR = 72;
const TONES: Record<Tone, Ink> = { calm: 'text', act: 'accentText', good: 'good', bad: 'danger' };

/** Whether the panel has a line to spare for the chat. */
export const hasRoomForChat = (): boolean => metrics.safe.height > 700;

export interface Table extends Heading {
  top?: View;
  board: BoardPane;
  body: readonly Child[];
  /** They stay in view, and give way to the buttons for a ghost stone. */
  choices?: readonly Child[];
  tools?: readonly Child[];
}

export function prompt({ title, detail, tone }: { title: string; detail?: string; tone: Tone }): View {
  return column([
    text(title, { size: 17, bold: true, ink: TONES[tone], align: 'center' }),
    detail && text(detail, { size: 13, ink: 'muted', align: 'center' }),
  ]);
}

function playerCard({ name, mark, color, active, tags, clock }: PlayerCard, mirrored: boolean): View {
  const align = mirrored ? 'right' : 'left';
  const inOrder = (views: Child[]): Child[] => (mirrored ? views.reverse() : views);
  const time =
    clock &&
    label(clock.text, { size: 15, bold: true, ink: clock.low ? 'danger' : active ? 'text' : 'muted' });
  const notes = text(tags.join(' · '), { size: 11, ink: 'muted', lines: 1, align });
  const words = column([
    nameLine([{ name, mark }], { size: 13, bold: true, align }),
    (time || tags.length > 0) && row(inOrder([time, notes]), 4),
  ]);
  const face = tall(48, pad(row(inOrder([stone(color), words]), 6), 8, 0));
  return active ? panel(face, 'surface', 'accentText', 14, 2) : panel(face, null, 'border');
}

export function players([first, second]: readonly [PlayerCard, PlayerCard], score?: readonly number[]): View {
  const middle = score && label(score.join(':'), { size: 15, bold: true, ink: 'muted' });
  return row([playerCard(first, false), middle, playerCard(second, true)], 6);
}

export function table(
  scroller: Scroller,
  { top, board, body, choices = [], tools = [], ...heading }: Table,
): View {
  const foul = board.foul();
  const buttons =
    board.confirmBar() ?? (present(choices).length > 0 && row(choices, choices.length > 4 ? 3 : 8));
  const words = pad(column(foul ? [prompt({ title: foul, tone: 'bad' })] : body, 8), 12, 4);
  const foot = column([
    buttons && pad(buttons, 12, 3),
    present(tools).length > 0 ? pad(row(tools, 0), 6, 0) : space(8),
  ]);
  const controls = between(null, scroll(scroller, words), foot);
  const strip = top ? pad(top, 8, 3) : space(4);
  return between(topBar(heading), {
    height: () => 0,
    paint({ x, y, width, height }) {
      if (width > height) {
        const side = Math.min(height - 8, width - SIDE_PANEL_WIDTH);
        board.paint({ x: x + 4, y: y + (height - side) / 2, width: side, height: side });
        return between(pad(strip, 0, 4), controls).paint({
          x: x + side + 8,
          y,
          width: width - side - 8,
          height,
        });
      }
      const above = strip.height(width);
      const free = height - above - PANEL_HEIGHT - (hasRoomForChat() ? CHAT_LINE_HEIGHT : 0);
      const side = Math.min(width, free);
      const air = Math.min(MOST_AIR, (free - side) / 2.5);
      const lane = { x: x + (width - side) / 2, width: side };
      const wide = side < 480 ? { x, width } : lane;
      const below = y + above + side + air * 1.25;
      strip.paint({ ...wide, y: y + air * 0.7, height: above });
      board.paint({ ...lane, y: y + above + air, height: side });
      controls.paint({ ...wide, y: below, height: y + height - below });
    },
  });
}
