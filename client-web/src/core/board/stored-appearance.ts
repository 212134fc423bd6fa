// The appearance settings, as the device keeps them.

import type { DeviceStorage } from '../platform';
import { isBoolean, isOneOf, readFields, storedValue, type Stored } from '../storage';
import { DEFAULT_APPEARANCE, SKIN_IDS, type Appearance } from '../../board/appearance';
import { THEME_IDS } from '../../board/themes';

export function storedAppearance(storage: DeviceStorage): Stored<Appearance> {
  return storedValue(storage, {
    key: 'appearance',
    version: 1,
    fallback: DEFAULT_APPEARANCE,
    read: (data) =>
      readFields(data, DEFAULT_APPEARANCE, {
        theme: isOneOf(['system', ...THEME_IDS]),
        skin: isOneOf(SKIN_IDS),
        coordinates: isBoolean,
        numbers: isBoolean,
        sound: isBoolean,
        buzz: isBoolean,
        motion: isBoolean,
        confirm: isBoolean,
      }),
  });
}
