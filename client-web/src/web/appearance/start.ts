// Keeps the page's CSS variables in step with the theme.

import type { Look } from '../../board/look';
import { look } from './current';
import { allowSound } from './feedback';

function apply({ theme, motion }: Look): void {
  const root = document.documentElement;
  for (const [name, color] of Object.entries<string>({ ...theme.page })) {
    root.style.setProperty(`--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`, color);
  }
  root.style.colorScheme = theme.dark ? 'dark' : 'light';
  root.dataset.theme = theme.id;
  root.dataset.motion = motion ? 'on' : 'off';
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', theme.page.page);
}

export function startAppearance(): void {
  apply(look.get());
  look.subscribe(apply);
  for (const gesture of ['click', 'touchend', 'keydown'])
    addEventListener(gesture, allowSound, { capture: true });
}
