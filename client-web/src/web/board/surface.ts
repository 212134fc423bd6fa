// The browser's canvases, as the board wants them.

import type { Surface } from '../../board/canvas';

export interface PageSurface extends Surface {
  picture: HTMLCanvasElement;
  context: CanvasRenderingContext2D;
}

/** Sizing a canvas also clears it. */
export function surfaceOf(picture: HTMLCanvasElement, width: number, height: number): PageSurface {
  picture.width = width;
  picture.height = height;
  const context = picture.getContext('2d');
  if (!context) throw new Error('this browser gave no 2D canvas');
  return { picture, context };
}

export function createSurface(width: number, height: number): PageSurface {
  return surfaceOf(document.createElement('canvas'), width, height);
}
