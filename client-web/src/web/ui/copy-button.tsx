// A button that copies some text.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commonStrings } from '../../core/strings/common';
import { app } from '../app';
import { useTexts } from '../hooks';
import { Button, type ButtonProps } from './button';
import { Sheet } from './sheet';
import { toast } from './toast';

/** Where the browser refuses to copy, it shows the text to copy by hand. */
export function CopyButton({
  text,
  label,
  ...rest
}: ButtonProps & { text: string; label?: string }): JSX.Element {
  const t = useTexts(commonStrings);
  const [refused, setRefused] = useState(false);
  const copy = async (): Promise<void> => {
    if (await app.platform.copyText(text)) toast(t.copied);
    else setRefused(true);
  };
  return (
    <>
      <Button icon="copy" {...rest} onClick={() => void copy()}>
        {label ?? t.copy}
      </Button>
      {refused && (
        <Sheet title={t.copyByHand} onClose={() => setRefused(false)}>
          <textarea
            readOnly
            rows={4}
            value={text}
            aria-label={t.copyByHand}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Sheet>
      )}
    </>
  );
}
