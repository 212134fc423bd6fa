// Draws an icon.
import type { JSX } from 'preact';
import { ICONS, type IconName } from '../../core/icons';

export type { IconName };

/** A named icon, or `path` data on the same 24×24 grid. It is decoration: label the control instead. */
export function Icon({ name, path }: { name?: IconName; path?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? ICONS[name] : path} />
    </svg>
  );
}
