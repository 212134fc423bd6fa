// The stones' skins. Each paints a stone of radius 1 around the origin: dark for black, light for white.

import type { SkinId } from './appearance';
import type { Context, Picture } from './canvas';
import { paintCat, paintCoin, paintPanda, paintSky } from './figures';
import { blend, disc, outline, oval, ring, TURN } from './shapes';
import type { Color } from './state';

export interface Skin {
  /** From the lit side to the shaded one. */
  black: readonly string[];
  white: readonly string[];
  /** `variant` tells stones apart, so that no two neighbours need look stamped. */
  decorate?: (context: Context, color: Color, variant: number) => void;
  /** It bears a figure, which a mark must not cover. */
  figure?: boolean;
}

function gleam(context: Context, x: number, y: number, radius: number, strength: number): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  const white = (share: number): string => `rgba(255,255,255,${strength * share})`;
  disc(context, x, y, radius, blend(glow, white(1), white(0.35), white(0)));
}

function slateAndShell(context: Context, color: Color, variant: number): void {
  if (color === 'white') {
    context.save();
    context.rotate(0.5 + variant * 0.9);
    for (let x = -0.9; x < 1; x += 0.17) {
      context.beginPath();
      context.moveTo(x, -1);
      context.quadraticCurveTo(x + 0.3, 0, x, 1);
      outline(context, 0.04, 'rgba(150,132,100,.075)');
    }
    context.restore();
  }
  gleam(context, -0.34, -0.4, 0.55, color === 'black' ? 0.24 : 0.9);
}

function jade(context: Context, color: Color, variant: number): void {
  for (let i = 0; i < 3; i++) {
    const angle = variant * 1.3 + (i * TURN) / 3;
    gleam(context, Math.cos(angle) * 0.5, Math.sin(angle) * 0.5, 0.6, color === 'black' ? 0.08 : 0.5);
  }
  oval(context, -0.36, -0.48, 0.26, 0.12, -0.65, 'rgba(255,255,255,.7)');
}

function glass(context: Context, color: Color): void {
  gleam(context, 0.25, 0.62, 0.7, color === 'black' ? 0.36 : 0.95);
  const shine = blend(
    context.createLinearGradient(0, -1, 0, 1),
    'rgba(255,255,255,.8)',
    'rgba(255,255,255,0)',
  );
  oval(context, -0.08, -0.5, 0.58, 0.38, -0.15, shine);
}

export const SKINS: Readonly<Record<SkinId, Skin>> = {
  slate: {
    black: ['#45494F', '#212327', '#101113', '#060607'],
    white: ['#FFFFFF', '#FAF8F2', '#E9E5DA', '#BEB8A9'],
    decorate: slateAndShell,
  },
  flat: {
    black: ['#111111', '#111111'],
    white: ['#FFFFFF', '#FFFFFF'],
    decorate: (context) => ring(context, 0, 0, 0.96, 0.1, '#111111'),
  },
  jade: {
    black: ['#1F7A55', '#0D4D35', '#04261A'],
    white: ['#FBFFF6', '#E6F3DC', '#B0CBA8'],
    decorate: jade,
  },
  glass: {
    black: ['#0B1650', '#122B86', '#081347'],
    white: ['#E3F1FB', '#EEF8FF', '#ABCBE4'],
    decorate: glass,
  },
  cats: {
    black: ['#45404A', '#28242C', '#18151B'],
    white: ['#FFFFFF', '#FFFAF2', '#E8DCCB'],
    decorate: paintCat,
    figure: true,
  },
  pandas: {
    black: ['#54392A', '#38241A', '#21140D'],
    white: ['#FFFFFF', '#FCFCFA', '#DEDED8'],
    decorate: paintPanda,
    figure: true,
  },
  sky: {
    black: ['#2C3670', '#171D48', '#0B0E29'],
    white: ['#FFFEF6', '#FFF6D8', '#F2DCA0'],
    decorate: paintSky,
    figure: true,
  },
  coins: {
    black: ['#4E3F2C', '#2C2216', '#17110A'],
    white: ['#FFFFFF', '#EEF0F3', '#BFC5CD'],
    decorate: paintCoin,
    figure: true,
  },
};

/** A picture keeps a broad rim and a tint of its side's colour, so the same one can serve both sides. */
function paintPicture(context: Context, color: Color, picture: Picture): void {
  const radius = 0.7;
  const scale = (radius * 2) / Math.min(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  disc(context, 0, 0, radius, '#888888');
  context.clip();
  context.drawImage(picture, -width / 2, -height / 2, width, height);
  disc(context, 0, 0, 1, color === 'black' ? 'rgba(0,0,0,.22)' : 'rgba(255,255,255,.22)');
}

export function paintStone(
  context: Context,
  skin: Skin,
  color: Color,
  variant: number,
  picture?: Picture,
): void {
  context.save();
  disc(
    context,
    0,
    0,
    1,
    blend(context.createRadialGradient(-0.35, -0.4, 0, -0.1, -0.12, 1.18), ...skin[color]),
  );
  context.clip();
  ring(context, 0, 0, 1, 0.06, color === 'black' ? 'rgba(0,0,0,.5)' : 'rgba(70,55,35,.3)');
  if (picture) paintPicture(context, color, picture);
  else skin.decorate?.(context, color, variant);
  context.restore();
}
