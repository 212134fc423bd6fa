// The tale's picture, as wide as its column.

import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { LANDSCAPE, paintLandscape } from '../../board/landscape';
import { look } from '../appearance/current';
import { Drawing } from '../board/drawing';
import { useStore } from '../hooks';

const WIDEST = 600;

/** `share` of the tale has been told, from 0 to 1. */
export function Landscape({ share }: { share: number }): JSX.Element {
  const current = useStore(look);
  const paint = useCallback(
    (context: CanvasRenderingContext2D, width: number) =>
      paintLandscape(context, width, current, Math.ceil(share * 5)),
    [current, share],
  );
  return (
    <div class="learn-landscape">
      <Drawing width={WIDEST} height={(WIDEST * LANDSCAPE.height) / LANDSCAPE.width} paint={paint} />
    </div>
  );
}
