// What to tell someone who is working on an exercise.

import { textsOf, type Language } from '../i18n';
import { moveText } from '../review/words';
import type { ExerciseView, Task } from './exercise';
import { learnStrings } from './strings';

/** Null while the task itself is all there is to say. */
export function feedbackText(
  { status, hint, remaining, slower }: ExerciseView,
  { goal }: Task,
  language: Language,
): string | null {
  const t = textsOf(learnStrings, language);
  if (hint) return hint.reason ? moveText(hint.at, hint.reason, language) : t.hintAt(hint.at.toUpperCase());
  if (status === 'open' || goal.kind === 'look') return null;
  if (status === 'onward') return slower ? t.slower(remaining) : t.onward(remaining);
  return status === 'wrong' && goal.kind === 'win' && goal.within > 1 ? t.refuted : t[status];
}
