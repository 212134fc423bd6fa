// Registers the service worker where the origin allows one. Without it, only opening the app offline is lost.

import type { Notice } from './notice';

function tell(worker: ServiceWorker | null, notice: Notice): void {
  worker?.postMessage(notice);
}

/** The WebAssembly is downloaded only once it is needed; from then on it is kept with the rest. */
export function keepEngineOffline(): void {
  if ('serviceWorker' in navigator)
    void navigator.serviceWorker.ready.then(({ active }) => tell(active, { type: 'keep-engine' }));
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('/sw.js');
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const offer = (): void => tell(registration.waiting, { type: 'running', script });
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

export function startPwa(): void {
  if (!('serviceWorker' in navigator)) return;
  // The first screen has the network to itself. Private windows may refuse to register.
  addEventListener('load', () => void register().catch(() => undefined));
  addEventListener('appinstalled', keepEngineOffline);
  if (matchMedia('(display-mode: standalone)').matches) keepEngineOffline();
}
