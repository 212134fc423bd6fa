// How a player wants the game to look, sound and feel, and what that comes to on this system.

import { THEMES, type Theme, type ThemeId } from './themes';

export const SKIN_IDS = ['slate', 'flat', 'jade', 'glass', 'cats', 'pandas', 'sky', 'coins'] as const;
export type SkinId = (typeof SKIN_IDS)[number];

export interface Appearance {
  theme: ThemeId | 'system';
  skin: SkinId;
  coordinates: boolean;
  numbers: boolean;
  sound: boolean;
  buzz: boolean;
  /** Off stills the board even where the system does not ask for reduced motion. */
  motion: boolean;
  /** Off places a stone as soon as the finger lifts. */
  confirm: boolean;
}

export const DEFAULT_APPEARANCE: Appearance = {
  theme: 'system',
  skin: 'slate',
  coordinates: true,
  numbers: false,
  sound: true,
  buzz: true,
  motion: true,
  confirm: true,
};

export interface SystemLook {
  dark: boolean;
  highContrast: boolean;
  reducedMotion: boolean;
}

export function resolveTheme(choice: Appearance['theme'], system: SystemLook): Theme {
  if (choice !== 'system') return THEMES[choice];
  if (system.highContrast) return THEMES.contrast;
  return system.dark ? THEMES.dark : THEMES.classic;
}
