// Which page shows which path. Only the home page is part of the first download.
import type { ComponentType } from 'preact';
import { HomePage } from './home/page';
import type { PageProps } from './router';
import { lazy } from './ui/lazy';

const page = (load: () => Promise<{ default: ComponentType<PageProps> }>): ComponentType<PageProps> =>
  lazy(async () => (await load()).default);

export const ROUTES: [patterns: string[], page: ComponentType<PageProps>][] = [
  [['/'], HomePage],
  [['/r/:room'], page(() => import('./room/page'))],
  [['/lobby'], page(() => import('./lobby/page'))],
  [['/me', '/p/:id'], page(() => import('./players/profile-page'))],
  [['/leaderboard'], page(() => import('./players/leaderboard-page'))],
  [['/local/*'], page(() => import('./local/page'))],
  [['/learn/*', '/puzzles/*'], page(() => import('./learn/page'))],
  [['/g/:id', '/review/*'], page(() => import('./review/page'))],
];
