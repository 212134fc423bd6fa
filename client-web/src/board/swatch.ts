// A sample of a theme and a skin: two stones on a corner of the board, for choosing between them.

import type { SkinId } from './appearance';
import type { Context } from './canvas';
import { disc, faded, fillWith, traceRounded } from './shapes';
import { paintStone, SKINS } from './skins';
import type { Theme } from './themes';

/** With `framed`, the theme's page and accent show around the wood. */
export function paintSwatch(
  context: Context,
  width: number,
  height: number,
  theme: Theme,
  skin: SkinId,
  framed: boolean,
): void {
  const inset = framed ? height * 0.17 : 0;
  const radius = Math.min((height - inset * 2) * 0.36, (width - inset * 2) * 0.21);
  context.save();
  traceRounded(context, 0, 0, width, height, height * 0.18);
  fillWith(context, theme.page.page);
  context.clip();
  context.fillStyle = theme.page.accent;
  context.fillRect(0, height * 0.92, width, height * 0.08);
  traceRounded(context, inset, inset * 0.8, width - inset * 2, height - inset * 2, height * 0.08);
  fillWith(context, theme.board.wood);
  const y = height / 2 - inset * 0.2;
  const line = Math.max(1, Math.round(height / 56));
  const stones = [
    ['black', width / 2 - radius * 1.08],
    ['white', width / 2 + radius * 1.08],
  ] as const;
  faded(context, 0.6, () => {
    context.fillStyle = theme.board.line;
    context.fillRect(inset, y, width - inset * 2, line);
    for (const [, x] of stones) context.fillRect(x, inset * 0.8, line, height - inset * 2);
  });
  for (const [color, x] of stones) {
    disc(context, x + radius * 0.05, y + radius * 0.1, radius, 'rgba(40,20,0,.22)');
    context.save();
    context.translate(x, y);
    context.scale(radius, radius);
    paintStone(context, SKINS[skin], color, 0);
    context.restore();
  }
  context.restore();
}
