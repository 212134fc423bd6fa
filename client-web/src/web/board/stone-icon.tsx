// One stone in the player's skin, for name cards and buttons.

import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { ring } from '../../board/shapes';
import { paintStone, SKINS } from '../../board/skins';
import type { Color } from '../../board/state';
import { look } from '../appearance/current';
import { useStore } from '../hooks';
import './board.css';
import { Drawing } from './drawing';

export function StoneIcon({ color, size = 28 }: { color: Color; size?: number }): JSX.Element {
  const { skin, pictures } = useStore(look);
  const paint = useCallback(
    (context: CanvasRenderingContext2D, side: number) => {
      context.translate(side / 2, side / 2);
      context.scale(side * 0.47, side * 0.47);
      // Without the board behind it, a stone needs a rim to stand out from a page of its own colour.
      ring(context, 0, 0, 1, 0.1, 'rgba(140,132,120,.6)');
      paintStone(context, SKINS[skin], color, 0, pictures[color]);
    },
    [skin, pictures, color],
  );
  return <Drawing width={size} height={size} paint={paint} />;
}
