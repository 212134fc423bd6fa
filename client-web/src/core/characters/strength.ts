// A character's strength in words.
import type { Language } from '../i18n';
import { levelNumberName } from '../strings/words';
import { characterRating } from './cast';

/** `Level 3 · 1390` */
export const strengthText = (level: number, language: Language): string =>
  `${levelNumberName(level, language)} · ${characterRating(level)}`;
