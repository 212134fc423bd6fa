// An icon button with a count in its corner.
import type { JSX } from 'preact';
import { IconButton, type ButtonProps } from '../ui/button';

const MAX_SHOWN = 999;

/** `label` should say the count too. */
export function BadgedButton({
  count,
  urgent,
  ...rest
}: ButtonProps & { label: string; count: number; urgent?: boolean }): JSX.Element {
  return (
    <span class="badged">
      <IconButton {...rest} />
      {count > 0 && (
        <span class={urgent ? 'badge urgent' : 'badge'} aria-hidden="true">
          {count > MAX_SHOWN ? `${Math.floor(count / 1000)}k` : count}
        </span>
      )}
    </span>
  );
}
