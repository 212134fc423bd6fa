// Short messages that come and go, and the place where they and the notice about a room are shown.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Caption } from '../../core/names';
import { createStore } from '../../core/store';
import { useStore } from '../hooks';
import { Words } from './name';
import { RoomNotice } from './room-notice';

const SHOWN_MS = 3500;

const message = createStore<{ text: string | Caption } | null>(null);
/** A modal dialog covers the page, so each has an outlet of its own and the newest one shows the message. */
const outlets = createStore<object[]>([]);

export function toast(text: string | Caption): void {
  const shown = { text };
  message.set(shown);
  setTimeout(() => message.update((current) => (current === shown ? null : current)), SHOWN_MS);
}

export function Toasts(): JSX.Element {
  const self = useRef(null);
  const current = useStore(message);
  const isNewest = useStore(outlets)[0] === self;
  useLayoutEffect(() => {
    outlets.update((others) => [self, ...others]);
    return () => outlets.update((all) => all.filter((outlet) => outlet !== self));
  }, []);
  return (
    <div class="toasts" aria-live="polite">
      {isNewest && <RoomNotice />}
      {isNewest && current && (
        <p class="toast">
          <Words of={current.text} />
        </p>
      )}
    </div>
  );
}
