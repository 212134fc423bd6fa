// The phones on which a WeChat player is signed in, and the way to sign one out.
import {
  deviceName,
  deviceStrings,
  lastUseText,
  listDevices,
  signOutDevice,
  type NamedDevice,
} from '../../core/players/devices';
import { accountStrings } from '../../core/players/strings';
import { app, language, texts } from '../state';
import { button, item, list } from '../ui/controls';
import { sized, type View } from '../ui/layout';
import { Loaded } from '../ui/page';
import { openSheet } from '../ui/stage';
import { note } from '../ui/text';
import { online } from './tasks';

const BUTTON_WIDTH = 80;

export function openDevices(): void {
  const devices = new Loaded(() => listDevices(app));
  // These keep their rows, so that a second tap cannot land on the next device.
  const signedOut = new Set<string>();
  const deviceRow = (device: NamedDevice): View => {
    const t = texts(accountStrings);
    const isOut = signedOut.has(device.id);
    const signOut = (): void =>
      online(
        () => signOutDevice(app, device.id),
        () => signedOut.add(device.id),
      );
    return item({
      title: deviceName(device, language()),
      note: isOut ? t.signedOut : lastUseText(device, Date.now(), language()),
      trail: !device.current && sized(BUTTON_WIDTH, button(t.signOut, signOut, { disabled: isOut })),
    });
  };
  openSheet(() => {
    const t = texts(deviceStrings);
    return { title: t.devices, body: [note(t.note), devices.view((all) => list(all.map(deviceRow)))] };
  });
}
