// Small shapes that the board, the stones and the effects share.

import type { Context, Gradient } from './canvas';

export const TURN = Math.PI * 2;

type Paint = string | Gradient;

export function disc(context: Context, x: number, y: number, radius: number, paint: Paint): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fillStyle = paint;
  context.fill();
}

export function outline(context: Context, width: number, paint: Paint): void {
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.strokeStyle = paint;
  context.stroke();
}

export function ring(
  context: Context,
  x: number,
  y: number,
  radius: number,
  width: number,
  paint: Paint,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  outline(context, width, paint);
}

export function oval(
  context: Context,
  x: number,
  y: number,
  rx: number,
  ry: number,
  tilt: number,
  paint: Paint,
): void {
  context.save();
  context.translate(x, y);
  context.rotate(tilt);
  context.scale(rx, ry);
  disc(context, 0, 0, 1, paint);
  context.restore();
}

/** Starts a path through x, y pairs. */
export function trace(context: Context, ...numbers: number[]): void {
  context.beginPath();
  for (let i = 0; i < numbers.length; i += 2) context.lineTo(numbers[i] ?? 0, numbers[i + 1] ?? 0);
}

export function traceRounded(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(x + width, y, x + width, y + height, radius);
  context.arcTo(x + width, y + height, x, y + height, radius);
  context.arcTo(x, y + height, x, y, radius);
  context.arcTo(x, y, x + width, y, radius);
  context.closePath();
}

/** Spreads the colours evenly over the gradient. */
export function blend(gradient: Gradient, ...colors: string[]): Gradient {
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
  return gradient;
}

export function fillWith(context: Context, paint: Paint): void {
  context.fillStyle = paint;
  context.fill();
}

/** Centred bold text, with an optional halo that keeps it readable on anything. */
export function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
  halo?: string,
): void {
  context.font = `bold ${Math.round(size)}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  const baseline = y + size * 0.36;
  if (halo) {
    context.lineWidth = size * 0.28;
    context.lineJoin = 'round';
    context.strokeStyle = halo;
    context.strokeText(text, x, baseline);
  }
  context.fillStyle = color;
  context.fillText(text, x, baseline);
}

export function faded(context: Context, alpha: number, paint: () => void): void {
  context.save();
  context.globalAlpha *= alpha;
  paint();
  context.restore();
}

/** A repeatable stream of numbers from 0 to 1, so that the grain is the same on every repaint. */
export function randomStream(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
