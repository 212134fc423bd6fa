// Buttons, and links that look like them.
import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon';

export interface ButtonProps {
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: IconName;
  /** Path data for an icon that has no name. */
  path?: string;
  /** Makes it a link. */
  href?: string;
  download?: string;
  type?: 'button' | 'submit';
  disabled?: boolean;
  class?: string;
  title?: string;
  'aria-label'?: string;
  'aria-pressed'?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const {
    kind = 'plain',
    icon,
    path,
    href,
    download,
    type = 'button',
    class: extra = '',
    children,
    ...rest
  } = props;
  const shared = { ...rest, class: `button ${kind} ${extra}` };
  const content = (
    <>
      {(icon ?? path) && <Icon name={icon} path={path} />}
      {children}
    </>
  );
  return href ? (
    <a href={href} download={download} {...shared}>
      {content}
    </a>
  ) : (
    <button type={type} {...shared}>
      {content}
    </button>
  );
}

export function IconButton({
  label,
  class: extra = '',
  ...rest
}: ButtonProps & { label: string }): JSX.Element {
  return <Button kind="quiet" {...rest} class={`icon-only ${extra}`} aria-label={label} title={label} />;
}
