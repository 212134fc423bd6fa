// The devices on which the player is signed in, and the way to sign one out.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  deviceName,
  deviceStrings,
  lastUseText,
  listDevices,
  signOutDevice,
  type NamedDevice,
} from '../../core/players/devices';
import { accountStrings } from '../../core/players/strings';
import { app } from '../app';
import { useLanguage, useLoaded, useTask, useTexts } from '../hooks';
import { Button } from '../ui/button';
import { Await, ErrorLine } from '../ui/notice';
import { Sheet } from '../ui/sheet';

/** A row that is signed out keeps its place, so that a second tap cannot land on the next device. */
function Row({ device }: { device: NamedDevice }): JSX.Element {
  const t = useTexts(accountStrings);
  const language = useLanguage();
  const task = useTask();
  const [isOut, setOut] = useState(false);
  const name = deviceName(device, language);
  const signOut = (): void => task.run(() => signOutDevice(app, device.id).then(() => setOut(true)));
  return (
    <li class="item device">
      <div class="grow">
        <b>{name}</b>
        <span class="note" aria-live="polite">
          {isOut ? t.signedOut : lastUseText(device, app.platform.now(), language)}
        </span>
        <ErrorLine text={task.error} />
      </div>
      {!device.current && (
        <Button aria-label={`${t.signOut}: ${name}`} disabled={task.busy || isOut} onClick={signOut}>
          {t.signOut}
        </Button>
      )}
    </li>
  );
}

export function DevicesSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useTexts(deviceStrings);
  return (
    <Sheet title={t.devices} onClose={onClose}>
      <p class="note">{t.note}</p>
      <Await loaded={useLoaded(() => listDevices(app), [])}>
        {(devices) => (
          <ul class="list">
            {devices.map((device) => (
              <Row key={device.id} device={device} />
            ))}
          </ul>
        )}
      </Await>
    </Sheet>
  );
}
