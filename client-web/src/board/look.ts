// Everything about a board's appearance, once the player's choices have met the system's.

import { resolveTheme, type Appearance, type SystemLook } from './appearance';
import type { Picture } from './canvas';
import type { Color } from './state';
import type { Theme } from './themes';

export type Pictures = Readonly<Partial<Record<Color, Picture>>>;

export interface Look extends Omit<Appearance, 'theme'> {
  theme: Theme;
  /** The player's own pictures, which replace the skin's figure. */
  pictures: Pictures;
}

export function lookOf(appearance: Appearance, system: SystemLook, pictures: Pictures = {}): Look {
  const theme = resolveTheme(appearance.theme, system);
  return {
    ...appearance,
    theme,
    // Shading only blurs the difference that high contrast is there to show.
    skin: theme.id === 'contrast' && appearance.skin === 'slate' ? 'flat' : appearance.skin,
    motion: appearance.motion && !system.reducedMotion,
    pictures,
  };
}
