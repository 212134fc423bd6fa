// The row of tools at the foot of a table's panel.
import type { ComponentChildren, JSX } from 'preact';
import { Button, type ButtonProps } from './button';

export function Toolbar({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="toolbar">{children}</div>;
}

/** An icon over a label. */
export function Tool({ label, ...rest }: ButtonProps & { label: string }): JSX.Element {
  return (
    <Button {...rest} kind="quiet" class="tool">
      {label}
    </Button>
  );
}
