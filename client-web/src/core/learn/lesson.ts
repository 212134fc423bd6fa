// The shape of a lesson, and a short way to write its positions.

import { splitMoves, type Color, type Tone } from '../../board/state';
import type { Language } from '../i18n';
import type { Rule } from '../protocol';
import type { Goal, Task } from './exercise';

/** English, then Chinese. */
export type Saying = readonly [string, string];

export interface Step extends Task {
  text: Saying;
  /** Said once it is done. */
  praise?: Saying;
}

export interface Lesson {
  id: string;
  title: Saying;
  /** The words that it teaches. */
  words: Saying;
  /** Its chapter of the tale. */
  tale: Saying;
  steps: readonly Step[];
}

export function say(saying: Saying, language: Language): string {
  return saying[language === 'en' ? 0 : 1];
}

/** Lessons use a small board, for large stones. Its centre is f6. */
const SIZE = 11;

interface Drawing {
  black: string;
  white?: string;
  turn?: Color;
  rule?: Rule;
  /** Stones to draw a band around, by tone. */
  bands?: Partial<Record<Tone, string[]>>;
  answer?: string;
}

export function step(
  goal: Goal,
  { black, white = '', turn = 'black', rule = 'freestyle', bands = {}, answer }: Drawing,
  text: Saying,
  praise?: Saying,
): Step {
  const setup = { black: splitMoves(black), white: splitMoves(white), turn };
  const lines = (['good', 'bad', 'info'] as const).flatMap((tone) =>
    (bands[tone] ?? []).map((line) => ({ points: splitMoves(line), tone })),
  );
  return { game: { rule, size: SIZE, setup, moves: [] }, goal, lines, answer, text, praise };
}
