// The room's QR code, code and link.
import type { JSX } from 'preact';
import { isLongCode, spacedCode } from '../../core/room/entry';
import { socialStrings } from '../../core/room/social-strings';
import { app } from '../app';
import { useLoaded, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Fold } from '../ui/fold';
import { Await } from '../ui/notice';
import { QrCode } from './qr-code';

/** They come from the server, which knows its address on the network. */
export function Invitation({ room }: { room: string }): JSX.Element {
  const t = useTexts(socialStrings);
  const invite = useLoaded(() => app.api.invite(room), [room]);
  // Closing the system's share sheet rejects, and is no failure.
  const share = (url: string): void =>
    void navigator.share({ text: t.shareText, url }).catch(() => undefined);
  return (
    <Await loaded={invite}>
      {({ url, qr, other_urls }) => (
        <div class="invitation">
          <QrCode rows={qr} label={t.roomQr} />
          <div class="stack">
            <div>
              <p class="note">{t.roomCode}</p>
              <p class={isLongCode(room) ? 'room-code long' : 'room-code'}>{spacedCode(room)}</p>
              <p class="note link">{url}</p>
            </div>
            <div class="row fill">
              <CopyButton kind="primary" text={url} label={t.copyLink} />
              {'share' in navigator && (
                <Button icon="share" onClick={() => share(url)}>
                  {t.share}
                </Button>
              )}
            </div>
            {other_urls.length > 0 && (
              <Fold title={t.otherAddresses}>
                <p class="note">{t.otherAddressesHelp}</p>
                {other_urls.map((other) => (
                  <p key={other} class="link">
                    {other}
                  </p>
                ))}
              </Fold>
            )}
          </div>
        </div>
      )}
    </Await>
  );
}
