import { describe, expect, it } from 'vitest';
import { codeOf } from '../../../client-web/src/core/api';
import { changePassword, createAccount, signIn, signOut } from '../../../client-web/src/core/players/account';
import {
  deviceName,
  lastUseText,
  listDevices,
  signOutDevice,
} from '../../../client-web/src/core/players/devices';
import { errorText } from '../../../client-web/src/core/strings/errors';
import { fakeApp } from './fake-platform';
import { deviceOf, MEI, profileOf, refusal } from './players';

describe('the device’s key', () => {
  function withAccounts({ app, platform }: ReturnType<typeof fakeApp>) {
    const keys: string[] = [];
    const noting =
      (reply: object) =>
      ({ body }: { body?: string }): [number, object] => {
        keys.push(JSON.parse(body!).device_key);
        return [201, reply];
      };
    platform.routes['POST /api/accounts'] = noting(profileOf());
    platform.routes['POST /api/sessions'] = noting(MEI);
    platform.routes['DELETE /api/sessions/current'] = () => [200, {}];
    return { app, platform, keys };
  }

  it('is made once on a device from release 1.0, and outlasts a sign-out and a reload', async () => {
    const first = withAccounts(deviceOf(MEI));
    await createAccount(first.app, 'Mei', 'secret');
    await signOut(first.app, 'here');
    const later = withAccounts(fakeApp(first.platform.items));
    await signIn(later.app, 'Mei', 'secret');
    expect(first.keys).toEqual([expect.stringMatching(/^.{16,64}$/)]);
    expect(later.keys).toEqual(first.keys);
  });

  it('is made anew if the stored one would be refused', async () => {
    const { app, keys } = withAccounts(deviceOf(MEI, { 'device-key': 'short' }));
    await createAccount(app, 'Mei', 'secret');
    expect(keys).toEqual([expect.stringMatching(/^.{16,64}$/)]);
  });
});

it.each([
  ['bad_message', 'blank_name', /can be seen/, /看得见/],
  ['bad_message', 'mixed_scripts', /Cyrillic or Greek/, /西里尔/],
  ['name_taken', 'reserved_name', /staff/, /管理员/],
  ['name_taken', undefined, /looks like/, /相似/],
  ['name_taken', 'from_the_future', /looks like/, /相似/],
])('explains %s with the fault %s', async (code, fault, english, chinese) => {
  const { app, platform } = deviceOf(MEI);
  platform.routes['POST /api/accounts'] = () => [400, { code, fault, message: code }];
  const why = String(await createAccount(app, 'Mei', 'secret').catch(codeOf));
  expect(errorText(why, 'en')).toMatch(english);
  expect(errorText(why, 'zh')).toMatch(chinese);
});

it('says that too many passwords were tried, wherever one is asked for', async () => {
  const [stranger, owner] = [fakeApp(), deviceOf(MEI)];
  stranger.platform.routes['POST /api/sessions'] = refusal('rate_limited');
  owner.platform.routes['POST /api/me/password'] = refusal('rate_limited');
  expect(await signIn(stranger.app, 'Mei', 'guess').catch(codeOf)).toBe('too_many_passwords');
  expect(await changePassword(owner.app, 'guess', 'secret').catch(codeOf)).toBe('too_many_passwords');
});

describe('the signed-in devices', () => {
  const HOUR = 3_600_000;
  const WECHAT =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 MicroMessenger/8.0.50(0x1800323c) NetType/WIFI Language/zh_CN';
  const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0';

  it('have names and times, with this one first', async () => {
    const { app, platform } = deviceOf(MEI);
    const now = 100 * HOUR;
    const sessions = [
      { user_agent: WECHAT, used_at: now - HOUR },
      { user_agent: FIREFOX, used_at: now - HOUR, current: true },
      { user_agent: 'curl', used_at: now - 5 * HOUR },
      { user_agent: '', used_at: now - 72 * HOUR },
      { user_agent: null, used_at: null },
    ].map((device) => ({ current: false, ...device }));
    platform.routes['GET /api/sessions'] = () => [200, { sessions }];
    const devices = await listDevices(app);
    expect(devices.map((device) => `${deviceName(device, 'en')}: ${lastUseText(device, now, 'en')}`)).toEqual(
      [
        'Windows · Firefox: This device',
        'iPhone · WeChat: Used recently',
        'Unknown device: Used 5 hours ago',
        'Unknown device: Used 3 days ago',
        'Unknown device: Last use unknown',
      ],
    );
    expect(deviceName(devices[1], 'zh')).toBe('iPhone · 微信');
  });

  it('count one that is gone already as signed out, but no other failure', async () => {
    const { app, platform } = deviceOf(MEI);
    platform.routes['DELETE /api/sessions/gone'] = refusal('not_found');
    await expect(signOutDevice(app, 'gone')).resolves.toBeUndefined();
    await expect(signOutDevice(app, 'other')).rejects.toMatchObject({ code: 'offline' });
  });
});
