// The parts of the board that an aim touches. Copying the whole cached board is most of a frame's cost on a
// slow device, and a ghost stone needs about a twentieth of it.

import type { Geometry } from './geometry';
import type { Aim } from './input';

/** In whole device pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In cells, from the crossing: the ghost and its brackets, and a coordinate's tag. */
const GHOST_REACH = 0.7;
const TAG_REACH = 0.4;

function around(x: number, y: number, halfWidth: number, halfHeight = halfWidth): Area {
  const [left, top] = [Math.floor(x - halfWidth) - 1, Math.floor(y - halfHeight) - 1];
  return { x: left, y: top, width: Math.ceil(2 * halfWidth) + 3, height: Math.ceil(2 * halfHeight) + 3 };
}

function areasOf(geometry: Geometry, { ghost, firm, cursor }: Aim): Area[] {
  const { cell, side, lineWidth } = geometry;
  const areas = [ghost, cursor].flatMap((at) => {
    if (!at) return [];
    const { x, y } = geometry.pixelOf(at);
    return [around(x, y, cell * GHOST_REACH)];
  });
  if (!ghost || !firm) return areas;
  const { x, y } = geometry.pixelOf(ghost);
  const guides = [around(side / 2, y, side / 2, 2 * lineWidth), around(x, side / 2, 2 * lineWidth, side / 2)];
  const tags = geometry.tagsOf(ghost).map((tag) => around(tag.x, tag.y, cell * TAG_REACH));
  return [...areas, ...guides, ...tags];
}

/** What must be repainted when only the aim has changed; null if that could be anywhere. */
export function areasBetween(geometry: Geometry, before: Aim, after: Aim): Area[] | null {
  if (before.explained !== after.explained) return null;
  return [...areasOf(geometry, before), ...areasOf(geometry, after)];
}
