// The one-time code that moves this seat to another device.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { socialStrings } from '../../core/room/social-strings';
import { formatTime } from '../../core/strings/words';
import { app } from '../app';
import { useTexts, useTicks } from '../hooks';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Notice, Spinner } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import type { RoomSheetProps } from './props';
import { QrCode } from './qr-code';

export function TransferSheet({ client, model, onClose }: RoomSheetProps): JSX.Element {
  const t = useTexts(socialStrings);
  const [asking, setAsking] = useState(true);
  useTicks(500);
  useLayoutEffect(() => {
    if (asking) void client.run({ type: 'transfer' }).then(() => setAsking(false));
  }, [asking]);

  const { transfer } = model;
  const left = transfer ? transfer.at + transfer.expires_ms - app.platform.now() : 0;
  const code =
    transfer && left > 0 ? (
      <div class="invitation">
        <QrCode rows={transfer.qr} label={t.seatQr} />
        <div class="stack">
          <p class="note">{t.worksOnce(formatTime(left))}</p>
          <p class="note link">{transfer.url}</p>
          <CopyButton text={transfer.url} label={t.copyLink} />
        </div>
      </div>
    ) : (
      <Notice icon="clock" text={t.expired}>
        <Button onClick={() => setAsking(true)}>{t.newCode}</Button>
      </Notice>
    );
  return (
    <Sheet title={t.moveSeat} onClose={onClose}>
      <p>{t.moveSeatHelp}</p>
      {asking ? <Spinner /> : code}
    </Sheet>
  );
}
