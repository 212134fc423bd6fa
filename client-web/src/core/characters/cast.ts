// The ten characters who stand for the computer's levels: their names, ratings and villages.
import type { Language } from '../i18n';

export interface Character {
  level: number;
  name: string;
  /** As in docs/engine.md. */
  rating: number;
  village: 'blackHill' | 'whiteWater';
}

/** Level 1 comes first. */
const CAST = [
  { en: 'Doudou', zh: '豆豆', rating: 1050 },
  { en: 'Lotus', zh: '小荷', rating: 1200 },
  { en: 'Pebble', zh: '石头', rating: 1390 },
  { en: 'Uncle Du', zh: '杜老伯', rating: 1610 },
  { en: 'Auntie Cha', zh: '茶婶', rating: 1840 },
  { en: 'Big Ding', zh: '丁大哥', rating: 2020 },
  { en: 'Swallow', zh: '燕女侠', rating: 2270 },
  { en: 'Scholar Bai', zh: '白公子', rating: 2510 },
  { en: 'Teacher Mo', zh: '墨先生', rating: 3160 },
  { en: 'Lady Jiang', zh: '江大人', rating: 3300 },
] as const;

export const LEVELS: readonly number[] = CAST.map((_, index) => index + 1);

/** A level's entry in a list that starts with level 1. An imported game may name a level that we lack. */
export function atLevel<T>(list: readonly [T, ...T[]], level: number): T {
  return list[Math.min(level, list.length) - 1] ?? list[0];
}

export const characterName = (level: number, language: Language): string =>
  atLevel<Record<Language, string>>(CAST, level)[language];

export const characterRating = (level: number): number => atLevel<{ rating: number }>(CAST, level).rating;

export function characterOf(level: number, language: Language): Character {
  return {
    level,
    name: characterName(level, language),
    rating: characterRating(level),
    village: level % 2 === 1 ? 'blackHill' : 'whiteWater',
  };
}

/** Null after the last. */
export const levelAfter = (level: number): number | null => (level < CAST.length ? level + 1 : null);
