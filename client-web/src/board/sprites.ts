// Stones and their shadow, painted once for a size and then stamped.

import type { Context, CreateSurface, Picture } from './canvas';
import type { Pixel } from './geometry';
import type { Look } from './look';
import { disc } from './shapes';
import { paintStone, SKINS } from './skins';
import type { Color } from './state';

const VARIANTS = 4;

function paintShadow(context: Context): void {
  const fade = context.createRadialGradient(0.08, 0.16, 0.7, 0.08, 0.16, 1.17);
  fade.addColorStop(0, 'rgba(40,20,0,.55)');
  fade.addColorStop(0.55, 'rgba(40,20,0,.2)');
  fade.addColorStop(1, 'rgba(40,20,0,0)');
  disc(context, 0.08, 0.16, 1.17, fade);
}

export class Sprites {
  private readonly cache = new Map<string, Picture>();
  /** From a sprite's corner to its centre. */
  private readonly reach: number;

  /** `phase` is the fraction of a pixel at which centres fall, so that a stamp is never resampled. */
  constructor(
    private readonly createSurface: CreateSurface,
    private readonly look: Pick<Look, 'skin' | 'pictures'>,
    private readonly radius: number,
    phase = 0,
  ) {
    this.reach = Math.ceil(radius * 1.4) + phase;
  }

  shadow(context: Context, centre: Pixel, scale = 1): void {
    if (this.look.skin !== 'flat') this.stamp(context, 'shadow', centre, scale, paintShadow);
  }

  stone(context: Context, color: Color, centre: Pixel, scale = 1, seed = 0): void {
    const variant = Math.abs(seed) % VARIANTS;
    const { skin, pictures } = this.look;
    this.stamp(context, `${color}${variant}`, centre, scale, (sprite) =>
      paintStone(sprite, SKINS[skin], color, variant, pictures[color]),
    );
  }

  private stamp(
    context: Context,
    key: string,
    { x, y }: Pixel,
    scale: number,
    paint: (sprite: Context) => void,
  ): void {
    let picture = this.cache.get(key);
    if (!picture) {
      const surface = this.createSurface(this.reach * 2, this.reach * 2);
      surface.context.translate(this.reach, this.reach);
      surface.context.scale(this.radius, this.radius);
      paint(surface.context);
      picture = surface.picture;
      this.cache.set(key, picture);
    }
    const reach = this.reach * scale;
    context.drawImage(picture, x - reach, y - reach, reach * 2, reach * 2);
  }
}
