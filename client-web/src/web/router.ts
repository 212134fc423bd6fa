// The address bar as a store, and path patterns.
import { createStore } from '../core/store';

export interface PageProps {
  /** The pattern's `:names`, and `rest` for what follows a `/*`. */
  params: Record<string, string>;
  query: URLSearchParams;
}

/** The state of a history entry whose predecessor is a page of this app. */
const FOLLOWS_OUR_PAGE = 'follows our page';

const here = (): string => location.pathname + location.search;

/** The path and query now shown. */
export const address = createStore(here());

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, '', path);
  else history.pushState(FOLLOWS_OUR_PAGE, '', path);
  address.set(here());
  scrollTo(0, 0);
}

/** Returns to the page that led here, such as a room; goes home if the visit began here. */
export function goBack(): void {
  if (history.state === FOLLOWS_OUR_PAGE) history.back();
  else navigate('/');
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
