// A position as a picture to keep: the board with move numbers, over a caption.

import type { Surface } from './canvas';
import type { Look } from './look';
import { Renderer } from './renderer';
import { write } from './shapes';
import type { BoardState } from './state';

const SIDE = 1000;
const MARGIN = 40;
const FOOT = 130;
const LONGEST_TITLE = 54;

export function paintPicture<S extends Surface>(
  createSurface: (width: number, height: number) => S,
  state: BoardState,
  look: Look,
  title: string,
  subtitle: string,
): S {
  const surface = createSurface(SIDE + MARGIN * 2, SIDE + MARGIN + FOOT);
  const { context } = surface;
  const { page, text, muted } = look.theme.page;
  context.fillStyle = page;
  context.fillRect(0, 0, SIDE + MARGIN * 2, SIDE + MARGIN + FOOT);
  context.translate(MARGIN, MARGIN);
  new Renderer(createSurface, SIDE, state.size, { ...look, numbers: true, coordinates: true }).paint(
    context,
    state,
  );
  const shown = [...title].slice(0, LONGEST_TITLE);
  write(context, shown.join(''), SIDE / 2, SIDE + 46, Math.min(36, SIDE / shown.length), text);
  write(context, subtitle, SIDE / 2, SIDE + 92, 24, muted);
  return surface;
}
