// Keeps one whole build in a cache, so that the app opens with no network.
//
// Pages come from the network first, so an update arrives with the next visit and nothing is ever reloaded
// under a player. A new worker takes over, and deletes the old build, only once no page runs the old one.

import { engineUrl } from './engine-url';
import type { Notice } from './notice';

declare const self: ServiceWorkerGlobalScope;

const PREFIX = 'gomoku-';
const CACHE = PREFIX + BUILD_ID;
/** On a network that swallows requests, the cached page is shown after this long. */
const PATIENCE_MS = 3000;

async function keep(urls: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    urls.map((url) => new Request(url, { cache: url.startsWith('/assets/') ? 'default' : 'no-cache' })),
  );
}

async function hadEngine(): Promise<boolean> {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().some(({ url }) => url.endsWith('.wasm'));
}

/** If any file fails, so does the installation, and the old build stays. */
async function install(): Promise<void> {
  const withEngine = await hadEngine();
  await keep(BUILD_FILES.filter((url) => !url.endsWith('.wasm') || (withEngine && url === engineUrl())));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function hear(notice: Notice): Promise<void> {
  if (notice.type === 'keep-engine') return (await cached(engineUrl())) ? undefined : keep([engineUrl()]);
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length === 1 && BUILD_FILES.includes(notice.script)) await self.skipWaiting();
}

function cached(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response && response.status < 500 ? response : ((await cached('/')) ?? fresh);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) =>
  event.waitUntil(hear(event.data as Notice).catch(() => undefined)),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (
    request.method !== 'GET' ||
    origin !== self.location.origin ||
    /^\/(api\/|healthz|metrics)/.test(pathname)
  )
    return;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (BUILD_FILES.includes(pathname))
    event.respondWith(cached(pathname).then((kept) => kept ?? fetch(request)));
});
