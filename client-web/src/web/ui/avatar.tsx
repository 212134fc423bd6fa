// The picture that stands for a player.
import type { JSX } from 'preact';

/** The first letter of a name, on a disc. The style sheet draws it, so that it is no part of a control's text. */
export function Avatar({ name }: { name: string }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase()} />
  );
}
