// A small decorative canvas that is repainted with each render and on return to the page.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { app } from '../app';
import { surfaceOf } from './surface';

interface DrawingProps {
  width: number;
  height: number;
  /** Paints in device pixels. Keep its identity while the picture is the same. */
  paint: (context: CanvasRenderingContext2D, width: number, height: number) => void;
}

export function Drawing({ width, height, paint }: DrawingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = (): void => {
    if (!canvas.current) return;
    const { picture, context } = surfaceOf(
      canvas.current,
      Math.round(width * devicePixelRatio),
      Math.round(height * devicePixelRatio),
    );
    paint(context, picture.width, picture.height);
  };
  useLayoutEffect(repaint, [width, height, paint]);
  useEffect(() => app.platform.onWake(repaint), [width, height, paint]);
  return <canvas ref={canvas} class="drawing" style={{ width, height }} aria-hidden="true" />;
}
