// A section that is closed until it is wanted.
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon';

/** A heading that opens to show more. */
export function Fold({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="fold">
      <summary>
        <span class="grow">{title}</span>
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
