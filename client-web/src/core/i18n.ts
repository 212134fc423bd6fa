// Strings in both languages. Each is a pair, so a missing translation fails the type check.

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: '中文' };

type Phrase = string | ((...values: never[]) => string);
/** English, then Chinese. */
export type Strings = Record<string, readonly [Phrase, Phrase]>;
type Widened<P> = P extends string ? string : P;
type Matched<S extends Strings> = { [K in keyof S]: readonly [unknown, Widened<S[K][0]>] };
export type Texts<S extends Strings> = { readonly [K in keyof S]: Widened<S[K][0]> };

/** One area's strings. Both halves of a pair must take the same values. */
export function defineStrings<const S extends Strings>(strings: S & Matched<S>): S {
  return strings;
}

const translations = { en: new WeakMap<Strings, object>(), zh: new WeakMap<Strings, object>() };

export function textsOf<S extends Strings>(strings: S, language: Language): Texts<S> {
  let texts = translations[language].get(strings);
  if (!texts) {
    const half = language === 'en' ? 0 : 1;
    texts = Object.fromEntries(Object.entries(strings).map(([key, pair]) => [key, pair[half]]));
    translations[language].set(strings, texts);
  }
  return texts as Texts<S>;
}

/** The first of the user's language tags that we speak. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const language = LANGUAGES.find((known) => tag.toLowerCase().split(/[-_]/)[0] === known);
    if (language) return language;
  }
  return 'en';
}
