// The devices on which a player is signed in, by names that they will recognise.
import { codeOf } from '../api';
import type { App } from '../app';
import { defineStrings, textsOf, type Language } from '../i18n';
import type { SignedInDevice } from '../protocol';
import type { RepliesSessions } from '../protocol.generated';

const HOUR_MS = 3_600_000;

export const deviceStrings = defineStrings({
  devices: ['Signed-in devices', '已登录的设备'],
  note: [
    'Sign out any device that you do not know or no longer use.',
    '不认识或不再使用的设备，请让它退出登录。',
  ],
  unknown: ['Unknown device', '未知设备'],
  wechat: ['WeChat', '微信'],
  current: ['This device', '本机'],
  neverSeen: ['Last use unknown', '上次使用时间不详'],
  recently: ['Used recently', '最近使用过'],
  hoursAgo: [(n: number) => `Used ${n} hours ago`, (n: number) => `${n} 小时前使用过`],
  daysAgo: [(n: number) => `Used ${n} days ago`, (n: number) => `${n} 天前使用过`],
});

export interface NamedDevice extends SignedInDevice {
  /** Either is empty if the user agent does not tell. */
  browser: string;
  system: string;
}

/** This device comes first, then the most recently used. Rejects with an `ApiError`. */
export async function listDevices({ session, api }: App): Promise<NamedDevice[]> {
  const [{ sessions }, { default: Bowser }] = await Promise.all([
    session.asThisPlayer(() => api.request<RepliesSessions>('GET', '/api/sessions')),
    import('bowser'),
  ]);
  const devices = sessions.map((device) => {
    const agent = device.user_agent ? Bowser.parse(device.user_agent) : null;
    const appleModel = agent?.os.name === 'iOS' && agent.platform.model;
    return { ...device, browser: agent?.browser.name ?? '', system: appleModel || (agent?.os.name ?? '') };
  });
  return devices.sort((a, b) => Number(b.current) - Number(a.current));
}

/** One that is signed out already is no failure. */
export async function signOutDevice({ session, api }: App, id: string): Promise<void> {
  try {
    await session.asThisPlayer(() => api.request('DELETE', `/api/sessions/${encodeURIComponent(id)}`));
  } catch (error) {
    if (codeOf(error) !== 'not_found') throw error;
  }
}

export function deviceName({ browser, system }: NamedDevice, language: Language): string {
  const t = textsOf(deviceStrings, language);
  return [system, browser === 'WeChat' ? t.wechat : browser].filter(Boolean).join(' · ') || t.unknown;
}

/** The server knows the last use only to within an hour. */
export function lastUseText({ current, used_at }: SignedInDevice, now: number, language: Language): string {
  const t = textsOf(deviceStrings, language);
  if (current) return t.current;
  if (used_at === null) return t.neverSeen;
  const hours = Math.floor((now - used_at) / HOUR_MS);
  if (hours < 2) return t.recently;
  return hours < 48 ? t.hoursAgo(hours) : t.daysAgo(Math.floor(hours / 24));
}
