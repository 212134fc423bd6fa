// Nobody can pass for an account, a bot or staff.
import { beforeAll, describe, expect, test } from 'vitest';
import type { Player } from '../support/api';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const PASSWORD = 'password';

async function outcome(reply: Promise<{ status: number; body: any }>): Promise<string> {
  const { status, body } = await reply;
  return [status, body.code, body.fault].filter(Boolean).join(' ');
}
const register = async (name: string) =>
  outcome((await api.guest()).request('POST', '/api/accounts', { name, password: PASSWORD }));

describe("an account's name", () => {
  // A rename is held to the same rules as a sign-up, and costs no hash.
  let other: Player;
  beforeAll(async () => void (other = await api.account('Somebody', PASSWORD)));
  const rename = (name: string) => outcome(other.request('POST', '/api/me', { name }));

  test('may not fold to another, on signing up or on renaming, and such a spelling signs in', async () => {
    const owner = await api.account('Coco Pace', PASSWORD);
    const spellings = {
      case: 'cOCO pACE',
      width: 'Ｃｏｃｏ Ｐａｃｅ',
      joiner: 'Coco Pace\u200d',
      'zero width': 'Co\u200bco Pace',
      'soft hyphen': 'Coco Pa\u00adce',
      direction: '\u200fCoco Pace',
      spaces: 'Coco  \u00a0Pace',
      Cyrillic: '\u0421\u043e\u0441\u043e \u0420\u0430\u0441\u0435',
    };
    for (const [how, name] of Object.entries(spellings))
      expect.soft(await rename(name), how).toBe('409 name_taken');
    for (const name of [spellings.joiner, spellings.Cyrillic])
      expect(await api.signIn(name, PASSWORD)).toMatchObject({ id: owner.id, name: owner.name });
    expect(await register(spellings.Cyrillic)).toBe('409 name_taken');
    expect((await owner.post('/api/me', { name: spellings.case })).name).toBe(spellings.case);
  });

  test.each([
    ['TOMA', '\u03a4\u039f\u039c\u0391'],
    ['Ёлка', 'ёЛКА'],
    ['Zo\u00eb', 'Zoe\u0308'],
  ])('%s leaves no room for %s', async (name, double) => {
    expect([await rename(name), await register(double)]).toEqual(['200', '409 name_taken']);
  });

  test.each([
    ['\u0410nna', '400 bad_message mixed_scripts'],
    ['Mr Z\u03bfe', '400 bad_message mixed_scripts'],
    ['Bot 10', '409 name_taken reserved_name'],
    ['Ａｄｍｉｎ 管理员', '409 name_taken reserved_name'],
    ['official\u200b staff', '409 name_taken reserved_name'],
    ['机器人3', '409 name_taken reserved_name'],
  ])('may not be %s, though a guest may be called so', async (name, refusal) => {
    const guest = await api.guest(name);
    expect(await outcome(guest.request('POST', '/api/accounts', { name, password: PASSWORD }))).toBe(refusal);
    expect(await rename(name)).toBe(refusal);
  });

  test.each([
    ...['小明', 'Алиса', 'Αλέξης', 'Nguyễn Văn An', 'さくら🌸', '김민준', 'محمد', 'שרה', 'प्रिया', 'สมชาย'],
    ...['Иван Smith', '小明Tom', "O'Brien-Müller", '👩\u200d💻', 'Abbot', 'Bot Hunter'],
  ])('may be %s', async (name) => {
    expect((await other.post('/api/me', { name })).name).toBe(name);
  });

  test('may differ from another by an accent or a tone', async () => {
    expect([await register('Lân'), await rename('Lan'), await rename('Lấn')]).toEqual(['201', '200', '200']);
  });

  test('is free again in every spelling once its owner has another', async () => {
    for (const name of ['Passing', 'Gone']) await other.post('/api/me', { name });
    expect([await register('Ｐassing'), await register('Ｇone')]).toEqual(['201', '409 name_taken']);
  });
});

describe("anybody's name", () => {
  test('must show something', async () => {
    const guest = await api.guest();
    for (const name of ['\u3164', '\u200b\u200d', '\u2800', '\u00ad \ufe0f', '\u115f\u1160']) {
      for (const path of ['/api/players', '/api/me', '/api/accounts']) {
        const reply = guest.request('POST', path, { name, password: PASSWORD });
        expect.soft(await outcome(reply), `${escape(name)} at ${path}`).toBe('400 bad_message blank_name');
      }
    }
  });

  test('is stored composed', async () => {
    const guest = await api.guest('Rene\u0301e');
    expect(guest.name).toBe('Ren\u00e9e');
    expect((await guest.post('/api/me', { name: '\u1112\u1161\u11ab' })).name).toBe('한');
  });
});

describe('the mark of an account', () => {
  /** The ids of those who carry it. Nobody else has the field at all. */
  const marked = (people: any[]) =>
    people.filter((each) => 'account' in each).map((each) => each.account && (each.id ?? each.player));

  test('tells it from a guest of the same name, wherever the name is shown', async () => {
    const [host, guest] = [await api.account('Champion', PASSWORD), await api.guest('Champion')];
    const [fan, mimic] = [await api.account('Fan', PASSWORD), await api.guest('Fan')];
    const table = await Table.open(api, { rated: true, rule: 'caro' }, { host, guest });
    const { a, b, room } = table;
    const listing = async () => (await api.get('/api/rooms')).rooms.find((each) => each.room === room);
    await expect.poll(listing).toMatchObject({ status: 'playing' });
    const [listed, [mine]] = [await listing(), await guest.myRooms()];
    const id = await table.winAs();
    for (const socket of [a, b]) await socket.act({ type: 'chat', phrase: 'good_game' });
    await table.sync();

    const shown = {
      state: b.state.seats,
      lobby: listed.seats,
      'my rooms': mine.seats,
      game: Object.values((await api.get(`/api/games/${id}`)).players),
      history: Object.values((await api.get(`/api/players/${guest.id}/games`)).games[0].players),
      chat: b.received('chat'),
      'chat history': (await (await api.watch(room)).next('chat_history')).lines,
      leaderboard: (await api.get('/api/leaderboard?rule=caro')).players,
      opponents: [
        ...(await api.get(`/api/players/${guest.id}/opponents`)).opponents,
        ...(await api.get(`/api/players/${host.id}/opponents`)).opponents,
      ],
    };
    for (const [where, people] of Object.entries(shown))
      expect.soft(marked(people), where).toEqual([host.id]);

    await Promise.all([fan.watch(room), mimic.watch(room)]);
    const { watching } = await b.next('presence', ({ watching }) => watching.length === 2);
    expect(marked(watching)).toEqual([fan.id]);
    const watcher = await api.watch(room);
    const leaders: unknown[] = [];
    for (const socket of [b, a]) {
      await socket.act({ type: 'review', moves: [], marks: [] });
      leaders.push((await watcher.next('review')).leader);
    }
    expect(marked(leaders)).toEqual([host.id]);
  });

  test('comes when a guest signs up in mid-game, and goes with the account', async () => {
    const table = await Table.open(api, {}, { host: await api.guest('Riser') });
    const { b, host } = table;
    await host.post('/api/accounts', { name: 'Riser', password: PASSWORD });
    for (const socket of [table.a, b]) await socket.until(() => socket.state.seats[0].account);
    await table.a.act({ type: 'chat', phrase: 'hello' });
    expect((await b.next('chat')).account).toBe(true);
    await table.winAs();
    await host.delete('/api/me', { password: PASSWORD });
    await b.until(() => !b.state.seats[0]?.account);
    expect(marked(Object.values((await table.record()).players))).toEqual([]);
  });

  test('is on no bot', async () => {
    const player = await api.account('Sparring', PASSWORD);
    expect(marked((await player.playBot(1)).state.seats)).toEqual([player.id]);
  });
});
