// The screen's canvas: its size, its safe parts, and when it is painted. Lengths are in layout units, which are
// window pixels on a phone and larger on a tablet.
import type { Context, Surface } from '../../board/canvas';
import { createSignal } from '../../core/store';
import { visible } from '../host/platform';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ScreenContext extends Context {
  measureText(text: string): { width: number };
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  rect(x: number, y: number, width: number, height: number): void;
}

export interface Metrics {
  width: number;
  height: number;
  /** Window pixels, and device pixels, in a unit. */
  zoom: number;
  scale: number;
  /** Clear of the notch and the home bar. */
  safe: Box;
  /** The top bar, left of the menu capsule. Everything else goes below it. */
  bar: Box;
}

/** Denser than this costs memory and shows nothing more. */
const MAX_PIXEL_RATIO = 3;
const BAR_HEIGHT = 46;
const USUAL_CAPSULE = { width: 97, top: 6, height: 32 };

// The first canvas is the screen.
const canvas = wx.createCanvas();
export const context = canvas.getContext('2d') as ScreenContext;

export function createSurface(width: number, height: number): Surface & { picture: WechatMinigame.Canvas } {
  const picture = wx.createCanvas();
  picture.width = width;
  picture.height = height;
  return { picture, context: picture.getContext('2d') as Context };
}

function measure(): Metrics {
  const info = wx.getWindowInfo();
  const { windowWidth, windowHeight } = info;
  const ratio = Math.min(MAX_PIXEL_RATIO, info.pixelRatio);
  const zoom = Math.max(
    1,
    Math.min(Math.min(windowWidth, windowHeight) / 600, Math.max(windowWidth, windowHeight) / 860),
  );
  canvas.width = Math.round(windowWidth * ratio);
  canvas.height = Math.round(windowHeight * ratio);

  // Some phones report no safe area, and some an empty capsule.
  const area = (info.safeArea as WechatMinigame.SafeArea | undefined) ?? {
    left: 0,
    top: info.statusBarHeight,
    right: windowWidth,
    bottom: windowHeight,
  };
  const right = Math.min(area.right, windowWidth);
  const reported = wx.getMenuButtonBoundingClientRect();
  const capsule =
    reported.width > 0
      ? reported
      : {
          left: right - USUAL_CAPSULE.width,
          top: area.top + USUAL_CAPSULE.top,
          height: USUAL_CAPSULE.height,
        };
  const x = area.left / zoom;
  const y = Math.max(area.top / zoom, (capsule.top + capsule.height / 2) / zoom - BAR_HEIGHT / 2);
  return {
    width: windowWidth / zoom,
    height: windowHeight / zoom,
    zoom,
    scale: zoom * ratio,
    safe: { x, y, width: right / zoom - x, height: Math.min(area.bottom, windowHeight) / zoom - y },
    bar: { x, y, width: capsule.left / zoom - x - 8, height: BAR_HEIGHT },
  };
}

export let metrics = measure();
export const frames = createSignal<void>();
let requested = false;
let timer: { id: number; due: number } | null = null;

/** Nothing is painted unless this is called. */
export function redraw(): void {
  if (requested || !visible.get()) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    frames.emit();
  });
}

/** Only the earliest wish is kept: each frame makes its wishes again. */
export function redrawIn(ms: number): void {
  const due = Date.now() + ms;
  if (timer && timer.due <= due) return;
  if (timer) clearTimeout(timer.id);
  const id = setTimeout(() => {
    timer = null;
    redraw();
  }, ms);
  timer = { id, due };
}

/** After a resize, or a return from the background, which may have swallowed a requested frame. */
export function refit(): void {
  metrics = measure();
  requested = false;
  redraw();
}
