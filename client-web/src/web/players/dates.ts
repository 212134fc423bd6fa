// Dates as a profile shows them.
import type { Language } from '../../core/i18n';

/** The day of `at`, in the reader's language and, where it fits, their region's order. */
export function dayOf(at: number, language: Language): string {
  const locale = navigator.languages.find(
    (tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language),
  );
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return new Date(at).toLocaleDateString(locale ?? language, { year, month: 'short', day: 'numeric' });
}
