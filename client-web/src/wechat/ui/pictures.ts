// The emblem, QR codes and the share card's picture.
import type { Context } from '../../board/canvas';
import { disc, faded, fillWith, traceRounded, write } from '../../board/shapes';
import { paintStone, SKINS } from '../../board/skins';
import { look } from '../state';
import { context, createSurface, metrics } from './display';
import { figure } from './icon';
import { drawing, ink, type View } from './layout';

/** Cells from the centre, across and down: a game that black has just won. */
const STONES = {
  black: [
    [-2, 2],
    [-1, 1],
    [0, 0],
    [1, -1],
    [2, -2],
  ],
  white: [
    [-1, -1],
    [-1, 0],
    [2, -1],
    [0, 1],
    [1, 1],
  ],
} as const;
const EMBLEM_SPAN = 7;
const QUIET_MODULES = 3;
/** WeChat crops a card's picture to 5:4. */
const CARD = { width: 500, height: 400 };

/** Around the origin, a unit to a cell. */
function paintEmblem(target: Context): void {
  const { edge, wood, line } = look.theme.board;
  target.rotate(0.1);
  traceRounded(target, -3, -2.8, 6, 6, 0.6);
  fillWith(target, edge);
  traceRounded(target, -3, -3, 6, 6, 0.6);
  fillWith(target, wood);
  faded(target, 0.6, () => {
    target.fillStyle = line;
    for (let i = -2; i <= 2; i++) {
      target.fillRect(-2.7, i - 0.02, 5.4, 0.04);
      target.fillRect(i - 0.02, -2.7, 0.04, 5.4);
    }
  });
  for (const color of ['black', 'white'] as const) {
    STONES[color].forEach(([x, y], variant) => {
      disc(target, x + 0.04, y + 0.08, 0.46, 'rgba(0,0,0,.25)');
      target.save();
      target.translate(x, y);
      target.scale(0.46, 0.46);
      paintStone(target, SKINS[look.skin], color, variant);
      target.restore();
    });
  }
}

export const emblem = (size: number): View => figure(size, EMBLEM_SPAN, () => paintEmblem(context));

/** Black on white in every theme, with modules of whole device pixels. */
export function qrCode(rows: readonly string[], size: number): View {
  return drawing(size, (box) => {
    const { scale } = metrics;
    traceRounded(context, box.x + (box.width - size) / 2, box.y, size, size, 10);
    fillWith(context, '#FFFFFF');
    const step = Math.floor((size * scale) / (rows.length + QUIET_MODULES * 2));
    const corner = (centre: number): number => Math.round(centre * scale - (rows.length * step) / 2);
    context.save();
    context.setTransform(step, 0, 0, step, corner(box.x + box.width / 2), corner(box.y + size / 2));
    context.beginPath();
    rows.forEach((modules, y) => [...modules].forEach((dark, x) => dark === '1' && context.rect(x, y, 1, 1)));
    fillWith(context, '#000000');
    context.restore();
  });
}

/** The path of a temporary file; empty if none could be written, and WeChat then uses a screenshot. */
export function cardPicture(caption: string): string {
  const { picture, context: target } = createSurface(CARD.width, CARD.height);
  target.fillStyle = ink('page');
  target.fillRect(0, 0, CARD.width, CARD.height);
  write(target, caption, CARD.width / 2, 352, 38, ink('text'));
  target.translate(CARD.width / 2, 165);
  target.scale(44, 44);
  paintEmblem(target);
  try {
    return picture.toTempFilePathSync({ fileType: 'png' });
  } catch {
    return '';
  }
}
