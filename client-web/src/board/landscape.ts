// The tale's picture: Black Hill, White Water and the bridge between them, with the scholars who have crossed.

import type { Context } from './canvas';
import type { Look } from './look';
import { blend, disc, faded, fillWith, outline, trace } from './shapes';
import { paintStone, SKINS } from './skins';

/** It is drawn on a grid of this size, and scaled to the width given. */
export const LANDSCAPE = { width: 320, height: 150 };

function hill(context: Context, x: number, top: number, spread: number, color: string): void {
  context.beginPath();
  context.moveTo(x - spread, 124);
  context.bezierCurveTo(x - spread * 0.45, 110, x - spread * 0.4, top, x, top);
  context.bezierCurveTo(x + spread * 0.35, top, x + spread * 0.45, 112, x + spread, 124);
  fillWith(context, blend(context.createLinearGradient(0, top, 0, 128), color, `${color}CC`, `${color}10`));
}

function house(context: Context, x: number, y: number, wall: string, roof: string): void {
  context.fillStyle = wall;
  context.fillRect(x - 9, y - 11, 18, 11);
  context.fillStyle = '#C8502F';
  context.fillRect(x - 2, y - 7, 4, 7);
  trace(context, x - 7, y - 19, x + 7, y - 19);
  context.quadraticCurveTo(x + 9, y - 13, x + 15, y - 13);
  context.quadraticCurveTo(x, y - 7, x - 15, y - 13);
  context.quadraticCurveTo(x - 9, y - 13, x - 7, y - 19);
  fillWith(context, roof);
}

function bank(context: Context, from: number, to: number, color: string): void {
  trace(context, from, 150, from, 116);
  context.bezierCurveTo((from + to) / 2, 110, to, 116, to, 128);
  context.quadraticCurveTo(to, 142, (from + to) / 2, 150);
  fillWith(context, color);
}

/** `scholars`, from 0 to 5, stand on the bridge. */
export function paintLandscape(context: Context, width: number, look: Look, scholars: number): void {
  const night = look.theme.dark;
  context.save();
  context.scale(width / LANDSCAPE.width, width / LANDSCAPE.width);
  const sky = night ? ['#1C2236', '#3A3A4C'] : ['#F7DFB8', '#FDF6E7'];
  context.fillStyle = blend(context.createLinearGradient(0, 0, 0, 120), ...sky);
  context.fillRect(0, 0, 321, 151);
  disc(context, 226, 38, 17, night ? '#F3E7C3' : '#DE5B3A');
  faded(context, 0.45, () => {
    hill(context, 140, 56, 70, '#7C8C8A');
    hill(context, 290, 50, 80, '#8FA8A8');
    hill(context, 215, 76, 60, '#8FA8A8');
  });
  hill(context, 88, 44, 58, night ? '#151A1E' : '#4A5254');
  hill(context, 34, 16, 72, night ? '#0B0D10' : '#24282C');
  context.fillStyle = blend(
    context.createLinearGradient(0, 116, 0, 150),
    ...(night ? ['#56657C', '#2C3850'] : ['#F2F7F4', '#B5D5DA']),
  );
  context.fillRect(0, 118, 321, 33);
  for (const [x, y] of [
    [132, 134],
    [168, 141],
    [148, 146],
    [184, 130],
    [104, 144],
    [206, 145],
  ] as const) {
    trace(context, x, y, x + 16, y);
    outline(context, 1.2, 'rgba(255,255,255,.8)');
  }
  bank(context, 0, 108, night ? '#2F382F' : '#6F7A58');
  bank(context, 321, 212, night ? '#465240' : '#A9BA8A');
  for (const [x, y] of [
    [50, 119],
    [22, 125],
    [72, 130],
  ] as const)
    house(context, x, y, '#6B5F55', '#17181B');
  for (const [x, y] of [
    [272, 119],
    [299, 126],
    [250, 131],
  ] as const)
    house(context, x, y, '#FFFFFF', '#6C7F8C');

  context.beginPath();
  context.moveTo(92, 126);
  context.quadraticCurveTo(160, 80, 228, 126);
  context.lineTo(204, 128);
  context.quadraticCurveTo(160, 94, 116, 128);
  fillWith(context, '#B5432E');
  for (let i = 0; i < 5; i++) {
    const offset = (i - 2) * 20;
    context.save();
    context.translate(160 + offset, 93.5 + offset ** 2 / 215);
    context.scale(9, 9);
    if (i < scholars) paintStone(context, SKINS[look.skin], i % 2 ? 'white' : 'black', i);
    else disc(context, 0, 0, 0.3, 'rgba(181,67,46,.55)');
    context.restore();
  }
  context.restore();
}
