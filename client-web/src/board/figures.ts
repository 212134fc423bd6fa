// The figures that some skins draw on a stone of radius 1.

import type { Context } from './canvas';
import { disc, fillWith, outline, oval, ring, trace, TURN } from './shapes';
import type { Color } from './state';

function mirrored(context: Context, paint: () => void): void {
  for (const sign of [1, -1]) {
    context.save();
    context.scale(sign, 1);
    paint();
    context.restore();
  }
}

function halfSmile(context: Context, y: number, color: string): void {
  context.beginPath();
  context.arc(0.13, y, 0.13, 0.3, Math.PI);
  outline(context, 0.06, color);
}

export function paintCat(context: Context, color: Color): void {
  const ink = color === 'black' ? '#E9E2EE' : '#5B4636';
  mirrored(context, () => {
    trace(context, 0.24, -0.56, 0.6, -0.74, 0.66, -0.34);
    fillWith(context, color === 'black' ? '#B9708A' : '#FFB0C2');
    if (color === 'black') oval(context, 0.36, -0.04, 0.18, 0.2, 0, '#FFD84D');
    oval(context, 0.36, -0.04, color === 'black' ? 0.07 : 0.11, 0.15, 0, '#241C1A');
    disc(context, 0.33, -0.1, 0.04, '#FFFFFF');
    halfSmile(context, 0.32, ink);
    for (const tilt of [-0.05, 0.12]) {
      trace(context, 0.52, 0.3 + tilt, 0.86, 0.28 + tilt * 1.8);
      outline(context, 0.04, ink);
    }
  });
  oval(context, 0, 0.21, 0.1, 0.07, 0, '#FF8FAB');
}

/** White is a panda; black is a brown bear. */
export function paintPanda(context: Context, color: Color): void {
  const ink = '#26221F';
  if (color === 'black') oval(context, 0, 0.34, 0.36, 0.29, 0, '#CFA478');
  mirrored(context, () => {
    disc(context, 0.62, -0.66, color === 'black' ? 0.2 : 0.25, color === 'black' ? '#8B6444' : ink);
    if (color === 'white') oval(context, 0.36, -0.04, 0.18, 0.24, -0.5, ink);
    disc(context, 0.34, -0.09, color === 'black' ? 0.12 : 0.08, '#FFFFFF');
    disc(context, 0.33, -0.08, color === 'black' ? 0.08 : 0.04, ink);
    oval(context, 0.62, 0.34, 0.15, 0.09, 0, 'rgba(255,130,150,.5)');
    halfSmile(context, 0.36, ink);
  });
  oval(context, 0, 0.24, 0.12, 0.08, 0, ink);
}

/** Black is the night sky; white is the sun. */
export function paintSky(context: Context, color: Color): void {
  if (color === 'black') {
    context.beginPath();
    context.arc(-0.04, 0.02, 0.54, -1.9, 0.5, true);
    context.bezierCurveTo(-0.05, 0.48, -0.44, -0.02, -0.215, -0.49);
    fillWith(context, '#FFE08A');
    disc(context, 0.3, -0.22, 0.08, '#FFFFFF');
    disc(context, 0.6, -0.02, 0.04, '#FFFFFF');
    disc(context, 0.2, -0.58, 0.045, '#FFFFFF');
    return;
  }
  disc(context, 0, 0, 0.33, '#FFAE2B');
  for (let ray = 0; ray < 8; ray++) {
    context.rotate(TURN / 8);
    trace(context, 0.5, 0, 0.68, 0);
    outline(context, 0.1, '#FFAE2B');
  }
}

/** Old cash coins, in bronze and in silver. */
export function paintCoin(context: Context, color: Color): void {
  const relief = color === 'black' ? '#B08D4C' : '#939BA7';
  ring(context, 0, 0, 0.8, 0.07, relief);
  trace(context, -0.23, -0.23, 0.23, -0.23, 0.23, 0.23, -0.23, 0.23);
  context.closePath();
  fillWith(context, color === 'black' ? '#0B0805' : '#CDD2D9');
  outline(context, 0.08, relief);
  for (let side = 0; side < 4; side++) {
    context.rotate(TURN / 4);
    trace(context, 0.52, -0.12, 0.52, 0.12);
    outline(context, 0.09, relief);
  }
}
