// Icons and single stones. A mini-game's canvas cannot read SVG path data, so this traces it.
import { outline, ring } from '../../board/shapes';
import { paintStone, SKINS } from '../../board/skins';
import type { Color } from '../../board/state';
import { ICONS } from '../../core/icons';
import { look } from '../state';
import { context } from './display';
import { drawing, ink, type Ink, type View } from './layout';

const PATHS = { ...ICONS, first: 'M17 5l-7 7 7 7M6 5v14', last: 'M7 5l7 7-7 7M18 5v14' };
export type Glyph = keyof typeof PATHS;

type Point = readonly [number, number];
const ARITY: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, a: 7 };

/** The icons' arcs are all circular. */
function traceArc([x0, y0]: Point, [x1, y1]: Point, wanted: number, large: boolean, sweep: boolean): void {
  const chord = Math.hypot(x1 - x0, y1 - y0);
  const radius = Math.max(wanted, chord / 2);
  const lean = (Math.sqrt(radius ** 2 - (chord / 2) ** 2) / chord) * (large === sweep ? -1 : 1);
  const x = (x0 + x1) / 2 - lean * (y1 - y0);
  const y = (y0 + y1) / 2 + lean * (x1 - x0);
  context.arc(x, y, radius, Math.atan2(y0 - y, x0 - x), Math.atan2(y1 - y, x1 - x), !sweep);
}

function tracePath(path: string): void {
  let pen: Point = [0, 0];
  let start = pen;
  let handle = pen;
  context.beginPath();
  for (const part of path.match(/[a-z][^a-z]*/gi) ?? []) {
    const kind = part.charAt(0).toLowerCase();
    const numbers = (part.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    if (kind === 'z') {
      context.closePath();
      pen = start;
    }
    for (let i = 0; i < numbers.length; i += ARITY[kind] ?? numbers.length) {
      const [left, top] = part.startsWith(kind) ? pen : [0, 0];
      const value = (n: number): number => numbers[i + n] ?? 0;
      const point = (n: number): Point => [left + value(n), top + value(n + 1)];
      const to: Point =
        kind === 'h'
          ? [left + value(0), pen[1]]
          : kind === 'v'
            ? [pen[0], top + value(0)]
            : point((ARITY[kind] ?? 2) - 2);
      const mirrored: Point = [2 * pen[0] - handle[0], 2 * pen[1] - handle[1]];
      handle = kind === 'c' ? point(2) : kind === 's' ? point(0) : to;
      if (kind === 'm' && i === 0) context.moveTo(...(start = to));
      else if (kind === 'c' || kind === 's')
        context.bezierCurveTo(...(kind === 'c' ? point(0) : mirrored), ...handle, ...to);
      else if (kind === 'a') traceArc(pen, to, value(0), value(3) === 1, value(4) === 1);
      else context.lineTo(...to);
      pen = to;
    }
  }
}

/** A square whose `paint` works from its centre, with `span` units across. */
export function figure(size: number, span: number, paint: () => void): View {
  return drawing(
    size,
    ({ x, y, width, height }) => {
      context.save();
      context.translate(x + width / 2, y + height / 2);
      context.scale(size / span, size / span);
      paint();
      context.restore();
    },
    size,
  );
}

export function icon(name: Glyph, color: Ink = 'text', size = 22): View {
  return figure(size, 24, () => {
    context.translate(-12, -12);
    tracePath(PATHS[name]);
    outline(context, 1.9, ink(color));
  });
}

/** With no colour, an empty place. */
export function stone(color: Color | null, size = 24): View {
  return figure(size, 2.15, () => {
    ring(context, 0, 0, 1, 0.1, ink(color ? 'border' : 'muted'));
    if (color) paintStone(context, SKINS[look.skin], color, 0);
  });
}
