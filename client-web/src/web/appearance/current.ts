// The look in force: the player's settings and pictures, met with the system's.

import { lookOf, type Look, type Pictures } from '../../board/look';
import { storedAppearance } from '../../core/board/stored-appearance';
import type { SystemLook } from '../../board/appearance';
import { isString, readFields, storedValue } from '../../core/storage';
import { createStore } from '../../core/store';
import { app } from '../app';

const NO_PICTURES = { black: '', white: '' };
const isImageData = (value: unknown): value is string => isString(value) && value.startsWith('data:image/');

export const appearance = storedAppearance(app.platform.storage);

/** Data URLs; empty for none. */
export const pictureUrls = storedValue(app.platform.storage, {
  key: 'pictures',
  version: 1,
  fallback: NO_PICTURES,
  read: (data) => readFields(data, NO_PICTURES, { black: isImageData, white: isImageData }),
});

const dark = matchMedia('(prefers-color-scheme: dark)');
const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
const still = matchMedia('(prefers-reduced-motion: reduce)');

export function systemLook(): SystemLook {
  return { dark: dark.matches, highContrast: contrast.matches, reducedMotion: still.matches };
}

let pictures: Pictures = {};

export const look = createStore<Look>(lookOf(appearance.get(), systemLook()));

function refresh(): void {
  look.set(lookOf(appearance.get(), systemLook(), pictures));
}

/** Undefined if `url` is not a picture. */
export function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    if (!url) return resolve(undefined);
    const image = new Image();
    image.onload = () => resolve(image.width > 0 ? image : undefined);
    image.onerror = () => resolve(undefined);
    image.src = url;
  });
}

async function loadPictures(): Promise<void> {
  const urls = pictureUrls.get();
  const [black, white] = await Promise.all([loadImage(urls.black), loadImage(urls.white)]);
  if (urls !== pictureUrls.get() || (!black && !white && !pictures.black && !pictures.white)) return;
  pictures = { black, white };
  refresh();
}

appearance.subscribe(refresh);
pictureUrls.subscribe(() => void loadPictures());
for (const query of [dark, contrast, still]) query.addEventListener('change', refresh);
void loadPictures();
