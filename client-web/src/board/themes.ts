// The themes, as data: the page's colours and the board's.

export const THEME_IDS = ['classic', 'eyecare', 'pink', 'dark', 'contrast'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

/** `text`, `muted`, `accentText`, `good` and `danger` are readable on `page`, `surface` and `sunken`. */
export interface PageColors {
  page: string;
  /** Cards and sheets. */
  surface: string;
  /** Wells, tracks and unselected segments. */
  sunken: string;
  border: string;
  text: string;
  muted: string;
  /** A fill, under `onAccent`. */
  accent: string;
  onAccent: string;
  /** The accent as a colour for text and icons. */
  accentText: string;
  good: string;
  danger: string;
}

export interface BoardColors {
  wood: string;
  /** The strength of the wood's grain and sheen, from 0 (flat) to 1. */
  grain: number;
  /** The board's side. */
  edge: string;
  line: string;
  label: string;
  /** The last move, the aim and the winning line. */
  focus: string;
  good: string;
  bad: string;
  info: string;
}

export interface Theme {
  id: ThemeId;
  dark: boolean;
  page: PageColors;
  board: BoardColors;
  /** What flies when a game is won; hearts also rise from each stone that lands. */
  particles: { shape: 'confetti' | 'heart'; colors: readonly string[] };
}

const marks = { focus: '#D93A21', good: '#12703A', bad: '#C2241A', info: '#1559B8' };
const confetti = {
  shape: 'confetti',
  colors: ['#E23D28', '#FFC93C', '#FFF4D6', '#2E9E6B', '#3B82D6'],
} as const;

export const THEMES: Readonly<Record<ThemeId, Theme>> = {
  classic: {
    id: 'classic',
    dark: false,
    page: {
      page: '#F6EFE3',
      surface: '#FFFCF6',
      sunken: '#EDE3D1',
      border: '#DDCFB8',
      text: '#2B2118',
      muted: '#6A5A48',
      accent: '#B5382A',
      onAccent: '#FFFFFF',
      accentText: '#A53022',
      good: '#1D6B3F',
      danger: '#B3261E',
    },
    board: { wood: '#DEB887', grain: 1, edge: '#A87B47', line: '#553A1C', label: '#63451F', ...marks },
    particles: confetti,
  },
  eyecare: {
    id: 'eyecare',
    dark: false,
    page: {
      page: '#CCE8CF',
      surface: '#E9F6EA',
      sunken: '#BEDEC2',
      border: '#9FC7A5',
      text: '#1B2E20',
      muted: '#3F5846',
      accent: '#38CED2',
      onAccent: '#06302F',
      accentText: '#075C60',
      good: '#175E35',
      danger: '#A01F18',
    },
    board: { wood: '#CBA78A', grain: 0.55, edge: '#977458', line: '#4C3726', label: '#4C3726', ...marks },
    particles: { shape: 'confetti', colors: ['#38CED2', '#FFE38A', '#FFFFFF', '#58B368'] },
  },
  pink: {
    id: 'pink',
    dark: false,
    page: {
      page: '#FFEAF1',
      surface: '#FFFAFC',
      sunken: '#FCDBE7',
      border: '#F4BFD2',
      text: '#4A1F33',
      muted: '#7D4660',
      accent: '#CF2F6E',
      onAccent: '#FFFFFF',
      accentText: '#B01E58',
      good: '#1D6B4A',
      danger: '#B3261E',
    },
    board: {
      ...marks,
      wood: '#FBC4D6',
      grain: 0,
      edge: '#E88FB0',
      line: '#C2628A',
      label: '#8F3560',
      focus: '#F02D78',
    },
    particles: { shape: 'heart', colors: ['#FF4F93', '#FF85B3', '#FFFFFF', '#C58BFF'] },
  },
  dark: {
    id: 'dark',
    dark: true,
    page: {
      page: '#16181C',
      surface: '#22252B',
      sunken: '#2D3138',
      border: '#3C414A',
      text: '#ECE8E1',
      muted: '#ABA79F',
      accent: '#E5B15C',
      onAccent: '#241A08',
      accentText: '#EDBE70',
      good: '#74D39B',
      danger: '#FF9186',
    },
    board: {
      wood: '#75604A',
      grain: 0.8,
      edge: '#46382A',
      line: '#261C12',
      label: '#F0E2CB',
      focus: '#FF7A45',
      good: '#6FE3A0',
      bad: '#FF8478',
      info: '#8CC4FF',
    },
    particles: confetti,
  },
  contrast: {
    id: 'contrast',
    dark: false,
    page: {
      page: '#FFFFFF',
      surface: '#FFFFFF',
      sunken: '#EBEBEB',
      border: '#000000',
      text: '#000000',
      muted: '#262626',
      accent: '#0033B8',
      onAccent: '#FFFFFF',
      accentText: '#0033B8',
      good: '#00561F',
      danger: '#A30000',
    },
    board: {
      wood: '#FFD84A',
      grain: 0,
      edge: '#000000',
      line: '#000000',
      label: '#000000',
      focus: '#E00000',
      good: '#00561F',
      bad: '#B80000',
      info: '#0033B8',
    },
    particles: { shape: 'confetti', colors: ['#E00000', '#0033B8', '#000000', '#FFFFFF'] },
  },
};
