// Keeps code out of the first download.
import type { ComponentType, JSX } from 'preact';
import { commonStrings } from '../../core/strings/common';
import { useLoaded, useTexts } from '../hooks';
import { Button } from './button';
import { Notice, Spinner } from './notice';

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Component: ComponentType<P> | undefined;
  const fetchOnce = async (): Promise<void> => {
    Component ??= await load();
  };
  return function Lazy(props: P): JSX.Element {
    const t = useTexts(commonStrings);
    const { error } = useLoaded(fetchOnce, []);
    if (Component) return <Component {...props} />;
    if (!error) return <Spinner />;
    // Browsers remember a failed import, and a new release renames the chunks: only a reload cures both.
    return (
      <Notice icon="warning" text={t.loadFailed}>
        <Button onClick={() => location.reload()}>{t.retry}</Button>
      </Notice>
    );
  };
}
