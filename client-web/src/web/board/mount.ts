// Ties a board view to a canvas on the page: its size, frames and pointer.

import type { Pixel } from '../../board/geometry';
import type { Pointer } from '../../board/input';
import { BoardView, type BoardHost } from '../../board/view';
import { look } from '../appearance/current';
import { createSurface, surfaceOf } from './surface';

export type BoardEvents = Pick<BoardHost, 'onPoint' | 'onAim' | 'onCue'>;

export interface MountedBoard {
  view: BoardView;
  unmount: () => void;
}

type Listen = <K extends keyof HTMLElementEventMap>(
  type: K,
  listener: (event: HTMLElementEventMap[K]) => void,
) => void;

function followPointer(canvas: HTMLCanvasElement, view: BoardView, listen: Listen): void {
  /** The pointer that is down, and where the canvas was at the time. */
  let held: { id: number; box: DOMRect } | null = null;
  const kindOf = (event: PointerEvent): Pointer => (event.pointerType === 'mouse' ? 'mouse' : 'touch');
  const pixelOf = (event: PointerEvent, box: DOMRect): Pixel => {
    const scale = canvas.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  const drop = (): void => {
    held = null;
    view.act((input) => input.cancel());
  };
  /** Where the pointer is, unless it is a stranger or the layout has shifted under it. */
  const follow = (event: PointerEvent): Pixel | null => {
    if (held?.id !== event.pointerId) return null;
    const box = canvas.getBoundingClientRect();
    if (Math.abs(box.top - held.box.top) + Math.abs(box.left - held.box.left) < 2) return pixelOf(event, box);
    drop();
    return null;
  };

  listen('pointerdown', (event) => {
    if (!event.isPrimary) return drop();
    if (event.button !== 0) return;
    held = { id: event.pointerId, box: canvas.getBoundingClientRect() };
    view.press(pixelOf(event, held.box), kindOf(event));
  });
  listen('pointermove', (event) => {
    const hovers = kindOf(event) === 'mouse' && !held && !view.aim.firm;
    const pixel = hovers ? pixelOf(event, canvas.getBoundingClientRect()) : follow(event);
    if (pixel) view.drag(pixel, kindOf(event));
  });
  listen('pointerup', (event) => {
    const pixel = follow(event);
    held = null;
    if (pixel) view.release(pixel);
  });
  listen('pointercancel', drop);
  listen('pointerleave', (event) => {
    if (kindOf(event) === 'mouse' && !view.aim.firm) drop();
  });
  // A click leaves the focus, and so the arrow keys, with the page.
  listen('mousedown', (event) => event.preventDefault());
  // The click that follows a tap would land on whatever the tap has just put under the finger.
  listen('touchend', (event) => event.cancelable && event.preventDefault());
  listen('contextmenu', (event) => event.preventDefault());
}

/** The canvas's side in device pixels, exact where the browser reports it. */
function sideOf(entry: ResizeObserverEntry): number {
  const estimate = Math.round(entry.contentRect.width * devicePixelRatio);
  const exact = entry.devicePixelContentBoxSize?.[0]?.inlineSize;
  return exact !== undefined && Math.abs(exact - estimate) <= 1 ? exact : estimate;
}

export function mountBoard(canvas: HTMLCanvasElement, events: BoardEvents): MountedBoard {
  let frame = 0;
  const { context } = surfaceOf(canvas, 0, 0);
  const paint = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    view.repaint(context);
  };
  const requestPaint = (): void => void (frame ||= requestAnimationFrame(paint));
  const view = new BoardView(
    { ...events, createSurface, requestPaint, now: () => performance.now() },
    look.get(),
  );

  const observer = new ResizeObserver(([entry]) => {
    const side = entry ? sideOf(entry) : 0;
    if (side === canvas.width) return;
    surfaceOf(canvas, side, side);
    view.resize(side);
    paint();
  });
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }

  const repaintAll = (): void => view.repaintAll();
  followPointer(canvas, view, (type, listener) => canvas.addEventListener(type, listener));
  canvas.addEventListener('contextrestored', repaintAll);
  document.addEventListener('visibilitychange', repaintAll);
  addEventListener('pageshow', repaintAll);
  const unsubscribe = look.subscribe((value) => view.setLook(value));
  return {
    view,
    unmount() {
      cancelAnimationFrame(frame);
      frame = -1;
      observer.disconnect();
      unsubscribe();
      document.removeEventListener('visibilitychange', repaintAll);
      removeEventListener('pageshow', repaintAll);
    },
  };
}
