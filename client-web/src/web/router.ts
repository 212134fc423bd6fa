// The address bar as a store, and path patterns.
import { createStore } from '../core/store';

export interface PageProps {
  /** The pattern's `:names`, and `rest` for what follows a `/*`. */
  params: Record<string, string>;
  query: URLSearchParams;
}

const here = (): string => location.pathname + location.search;

/** The path and query now shown. */
export const address = createStore(here());

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  address.set(here());
  scrollTo(0, 0);
}

/** `/g/:id` names a segment; `/learn/*` also matches `/learn`. */
export function matchPath(pattern: string, path: string): PageProps['params'] | null {
  const source = pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)').replace('/*', '(?:/(?<rest>.*?))?');
  const match = new RegExp(`^${source}/?$`).exec(path);
  return match && { ...match.groups, rest: match.groups?.rest ?? '' };
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute('download')) return;
  if (link.pathname.startsWith('/api/')) return;
  event.preventDefault();
  navigate(link.pathname + link.search + link.hash);
}

export function startRouter(): void {
  addEventListener('popstate', () => address.set(here()));
  addEventListener('click', followLink);
}
