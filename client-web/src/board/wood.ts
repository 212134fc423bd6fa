// The empty board: wood, grid, star points and coordinates.

import type { Context } from './canvas';
import { starPoints, type Geometry } from './geometry';
import { blend, disc, faded, fillWith, outline, randomStream, traceRounded, write } from './shapes';
import type { BoardColors } from './themes';

/** The corners' radius, as a share of the side. */
export const CORNER = 0.022;

/** Quarter-sawn grain: broad bands, then fine lines that sway together. */
function paintGrain(context: Context, side: number): void {
  const random = randomStream(5);
  const streak = (width: number, color: string): void => {
    const x = (random() * 1.1 - 0.05) * side;
    const sway = (Math.sin((x / side) * 5) * 0.035 + (random() - 0.5) * 0.008) * side;
    context.beginPath();
    context.moveTo(x, 0);
    context.bezierCurveTo(x + sway, side * 0.35, x - sway * 0.6, side * 0.65, x + sway * 0.4, side);
    outline(context, width * side, color);
  };
  for (let i = 0; i < 22; i++)
    streak(0.012 + random() * 0.05, i % 2 ? 'rgba(255,240,205,.05)' : 'rgba(140,80,20,.028)');
  for (let i = 0; i < 130; i++)
    streak(0.0007 + random() * 0.0018, `rgba(120,66,14,${(0.025 + random() * 0.06).toFixed(3)})`);
  const light = context.createLinearGradient(0, 0, side, side);
  context.fillStyle = blend(light, 'rgba(255,244,214,.24)', 'rgba(255,220,150,.04)', 'rgba(130,70,10,.13)');
  context.fillRect(0, 0, side, side);
}

function paintGrid(context: Context, geometry: Geometry, color: string): void {
  const { size, cell, lineWidth } = geometry;
  const left = geometry.x(0) - lineWidth / 2;
  const top = geometry.y(size - 1) - lineWidth / 2;
  const span = cell * (size - 1) + lineWidth;
  context.fillStyle = color;
  faded(context, lineWidth > 1 ? 0.75 : 0.9, () => {
    for (let i = 1; i < size - 1; i++) {
      context.fillRect(left + i * cell, top, lineWidth, span);
      context.fillRect(left, top + i * cell, span, lineWidth);
    }
  });
  for (const offset of [-lineWidth, span - lineWidth]) {
    context.fillRect(left + offset, top - lineWidth, lineWidth * 2, span + lineWidth * 2);
    context.fillRect(left - lineWidth, top + offset, span + lineWidth * 2, lineWidth * 2);
  }
  for (const at of starPoints(size)) {
    const { x, y } = geometry.pixelOf(at);
    disc(context, x, y, Math.max(2, cell * 0.11), color);
  }
}

function paintCoordinates(context: Context, geometry: Geometry, color: string): void {
  const { size, cell } = geometry;
  const height = Math.min(cell * 0.37, geometry.side / 44);
  for (let i = 0; i < size; i++) {
    write(context, String.fromCharCode(65 + i), geometry.x(i), geometry.y(0) + cell * 0.72, height, color);
    write(context, String(i + 1), geometry.x(0) - cell * 0.75, geometry.y(i), height, color);
  }
}

export function paintWood(context: Context, geometry: Geometry, colors: BoardColors): void {
  const { side, depth } = geometry;
  context.save();
  traceRounded(context, 0, 0, side, side, side * CORNER);
  fillWith(context, colors.edge);
  traceRounded(context, 0, 0, side, side - depth, side * CORNER);
  fillWith(context, colors.wood);
  context.clip();
  outline(context, depth * 0.7, 'rgba(255,255,255,.16)');
  if (colors.grain > 0) faded(context, colors.grain, () => paintGrain(context, side));
  context.restore();
  paintGrid(context, geometry, colors.line);
  if (geometry.coordinates) paintCoordinates(context, geometry, colors.label);
}
