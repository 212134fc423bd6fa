// What moves: a stone that lands, and the celebration of a win. Each is a function of the time passed.

import type { Context } from './canvas';
import type { Pixel } from './geometry';
import type { Brush } from './overlays';
import { faded, fillWith, randomStream, ring, TURN } from './shapes';
import type { Theme } from './themes';

export const DROP_MS = 130;
export const LANDING_MS = 560;
export const LINE_MS = 450;
export const CELEBRATION_MS = 2300;

export function easeOut(progress: number): number {
  return 1 - (1 - Math.min(1, Math.max(0, progress))) ** 3;
}

function paintParticle(
  context: Context,
  theme: Theme,
  index: number,
  at: Pixel,
  size: number,
  spin: number,
): void {
  const { shape, colors } = theme.particles;
  const color = colors[index % colors.length] ?? theme.board.focus;
  context.save();
  context.translate(at.x, at.y);
  context.scale(size, size);
  if (shape === 'heart') {
    context.rotate(Math.sin(spin) * 0.5);
    context.beginPath();
    context.moveTo(0, 1);
    context.bezierCurveTo(-2, -0.3, -0.7, -1.6, 0, -0.5);
    context.bezierCurveTo(0.7, -1.6, 2, -0.3, 0, 1);
    fillWith(context, color);
  } else {
    context.rotate(spin);
    context.fillStyle = color;
    context.fillRect(-0.8, -0.5 * Math.cos(spin * 1.7), 1.6, Math.cos(spin * 1.7));
  }
  context.restore();
}

/** The ripple around a stone that has landed, or its hearts. */
export function paintLanding({ context, geometry, look }: Brush, at: string, elapsed: number): void {
  const progress = (elapsed - DROP_MS * 0.6) / (LANDING_MS - DROP_MS * 0.6);
  if (progress <= 0 || progress >= 1) return;
  const { x, y } = geometry.pixelOf(at);
  const reach = geometry.radius * (1 + easeOut(progress) * 0.9);
  if (look.theme.particles.shape !== 'heart') {
    return faded(context, (1 - progress) ** 2 * 0.7, () =>
      ring(context, x, y, reach, geometry.cell * 0.07, '#FFFFFF'),
    );
  }
  faded(context, 1 - progress ** 2, () => {
    for (let i = 0; i < 6; i++) {
      const angle = (i / 6) * TURN + x;
      const centre = {
        x: x + Math.cos(angle) * reach * 1.2,
        y: y + Math.sin(angle) * reach * 1.2 - progress * reach * 0.5,
      };
      paintParticle(context, look.theme, i, centre, geometry.cell * 0.17, angle);
    }
  });
}

/** Particles thrown up from the winning stones, which slow down and flutter back. */
export function paintCelebration(
  { context, geometry, look }: Brush,
  line: readonly string[],
  elapsed: number,
): void {
  const random = randomStream(9);
  const { side } = geometry;
  faded(context, Math.min(1, Math.max(0, (CELEBRATION_MS - elapsed) / 500)), () => {
    line.slice(0, 6).forEach((at, stone) => {
      const { x, y } = geometry.pixelOf(at);
      const seconds = (elapsed - 120 - stone * 70) / 1000;
      const flight = 1 - Math.exp(-seconds * 4);
      for (let i = 0; i < 16; i++) {
        const angle = -TURN / 4 + (random() - 0.5) * 3.6;
        const reach = side * (0.1 + random() * 0.38) * flight;
        const size = side * (0.008 + random() * 0.009);
        const spin = random() * TURN + seconds * (3 + random() * 6);
        const centre = {
          x: x + Math.cos(angle) * reach,
          y: y + Math.sin(angle) * reach + side * 0.11 * seconds ** 2,
        };
        if (seconds > 0) paintParticle(context, look.theme, i, centre, size, spin);
      }
    });
  });
}
