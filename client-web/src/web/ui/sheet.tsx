// The frame of a dialog.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonStrings } from '../../core/strings/common';
import { useTexts } from '../hooks';
import { IconButton } from './button';
import { Toasts } from './toast';

interface SheetProps {
  title: string;
  onClose: () => void;
  /** Stays in view below the scrolling content. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, footer, children }: SheetProps): JSX.Element {
  const t = useTexts(commonStrings);
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before removal gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class="sheet"
      aria-label={title}
      onCancel={(event) => {
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      onClick={(event) => event.target === ref.current && pressedBackdrop.current && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      {footer && <div class="sheet-foot stack">{footer}</div>}
      <Toasts />
    </dialog>
  );
}
