// Draws names, each behind the mark of a guest or a bot.
import type { JSX } from 'preact';
import { markStrings, type Caption, type ShownName } from '../../core/names';
import { useTexts } from '../hooks';
import { Icon } from './icon';

/** The name has a box of its own, so neither its length nor its direction nor its accents can reach the mark. */
export function Name({ name, mark }: ShownName): JSX.Element {
  const t = useTexts(markStrings);
  return (
    <span class="name">
      {mark && (
        <span class={`name-mark ${mark}`} role="img" aria-label={t[mark]} title={t[mark]}>
          <Icon name={mark} />
        </span>
      )}
      <bdi class="clip">{name}</bdi>
    </span>
  );
}

/** Running text. */
export function Words({ of }: { of: string | Caption }): JSX.Element {
  if (typeof of === 'string') return <>{of}</>;
  return <>{of.map((part) => (typeof part === 'string' ? part : <Name {...part} />))}</>;
}

/** A title, in which only the names give way. */
export function NameLine({ of }: { of: string | Caption }): JSX.Element {
  return (
    <span class={typeof of === 'string' ? undefined : 'name-line'}>
      <Words of={of} />
    </span>
  );
}
