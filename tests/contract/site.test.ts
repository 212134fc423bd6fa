// The site's own settings: its words, who may register, the word list and the drain.
import { beforeAll, expect, test } from 'vitest';
import type { Api, Player } from '../support/api';
import { appoint } from '../support/operators';
import { Table } from '../support/table';
import { times } from '../support/times';
import { sharedSubject } from './subject';

const subject = sharedSubject();
const { api } = subject;
let operator: Player;

beforeAll(async () => void (operator = await appoint(subject, 'Olga')));

const faultOf = async (who: Api, path: string, body: object) =>
  (await who.request('POST', path, body)).body.fault;

/** Gives the site as it then is, once every node has it. */
async function change(body: object) {
  const banner = `${Math.random()}`;
  const site = await operator.post('/api/admin/site', { banner, ...body });
  await expect
    .poll(() => times(4, async () => (await api.get('/api/site')).banner))
    .toEqual(Array(4).fill(site.banner));
  return site;
}

test('its name, pages and banner are plain text, and reach open clients', async () => {
  const blank = { name: '', banner: '', rules: '', contact: '', registration: 'open', draining_until: null };
  expect(await api.get('/api/site')).toEqual(blank);
  const hub = await api.hub();
  await hub.act({ type: 'subscribe', topic: 'site' });
  await hub.next('site');
  await change({ name: ' 棋社 ', rules: '1. Be kind\r\n2. <b>Play</b>', banner: 'Restart at nine' });
  expect(await hub.next('site')).toMatchObject({ name: '棋社', banner: 'Restart at nine' });
  expect((await api.get('/api/site')).rules).toBe('1. Be kind\n2. <b>Play</b>');
  expect(await operator.refusal('POST', '/api/admin/site', { name: 'Kept?', banner: 'x'.repeat(301) })).toBe(
    '413 too_large',
  );
  for (const body of [{ baner: 'x' }, { name: 'Two\nlines' }])
    expect(await operator.refusal('POST', '/api/admin/site', body)).toBe('400 bad_message');
  expect(await change({ banner: '', rules: ' ' })).toMatchObject({ ...blank, name: '棋社' });
  expect((await operator.get('/api/admin/audit?limit=1')).entries[0]).toMatchObject({
    act: 'change_site',
    detail: 'rules banner',
  });
});

test('registration can be closed, or need an invitation, and guests play on', async () => {
  const register = async (name: string, invitation?: string) =>
    (
      await (
        await api.guest()
      ).request('POST', '/api/accounts', { name, password: 'five in a row', invitation })
    ).body.fault ?? 'made';
  await change({ registration: 'closed' });
  const { code } = await operator.post('/api/admin/invitations', { uses: 2, note: 'Class 3' });
  expect(await register('Ana', code)).toBe('registration_closed');
  expect((await change({ registration: 'invitation' })).invitations).toMatchObject([
    { note: 'Class 3', uses_left: 2 },
  ]);
  expect(await register('Ana')).toBe('needs_invitation');
  expect(await register('Admin', code)).toBe('reserved_name');
  const outcomes = await times(4, (index) => register(`Pupil ${index}`, ` ${code.replaceAll('-', ' ')}`));
  expect(outcomes.sort()).toEqual(['made', 'made', 'needs_invitation', 'needs_invitation']);
  const [revoked, expired] = [
    await operator.post('/api/admin/invitations'),
    await operator.post('/api/admin/invitations', { for_ms: 1 }),
  ];
  await operator.delete(`/api/admin/invitations/${revoked.id}`);
  for (const { code } of [revoked, expired]) expect(await register('Late', code)).toBe('needs_invitation');
  expect((await change({ registration: 'open' })).invitations).toEqual([]);
  expect(await register('Late')).toBe('made');
});

test('the word list screens names and chat, however they are spelt, and spares innocent words', async () => {
  const table = await Table.open(api);
  const words = '\ufeff# Ours\r\nass\r\n\r\n  bad word , 笨蛋，spam*\r傻瓜、蠢货；🖕\tcặc\n';
  expect((await change({ words })).word_count).toBe(8);
  for (const text of [
    'ASS!',
    'you аss',
    'a\u200bss',
    'ＡＳＳ',
    '你是ass啊',
    'Bad-word',
    '大笨 蛋',
    'spammer',
    '笨。蛋',
    '笨😀蛋',
    'bad—word',
    '«ass»',
    'áss',
    'a\u0336ss',
    '蠢货',
    'Hi 🖕',
    'Cặc',
  ]) {
    table.b.send({ type: 'chat', text });
    expect((await table.b.next('error')).fault, text).toBe('barred_word');
    expect(await faultOf(api, '/api/players', { name: text }), text).toBe('barred_word');
  }
  for (const text of ['Pass, class', 'bad words', 'antispam', 'Ours', '笨鸟先飞', 'các bạn', '👍'])
    await table.b.act({ type: 'chat', text });
  expect(await faultOf(table.guest, '/api/me', { name: 'ass' })).toBe('barred_word');
  expect(await faultOf(table.guest, '/api/tournaments', { name: '笨蛋杯', format: 'swiss' })).toBe(
    'barred_word',
  );
  await table.winAs();
  const review = (comment, ...labels) => ({
    type: 'review',
    moves: [],
    marks: labels.map((text, index) => ({ at: `a${index + 1}`, kind: 'label', text })),
    comment,
  });
  for (const barred of [review('What an ass'), review('', '笨', '蛋')]) {
    table.a.send(barred);
    expect((await table.a.next('error')).fault).toBe('barred_word');
  }
  await table.a.act(review('这步不笨', '蛋'));
  await change({ words: '' });
  await table.b.act({ type: 'chat', text: 'ass' });
});

test('a drain lets games finish, and arranges no new one', async () => {
  const table = await Table.open(api);
  const waiting = await table.host.createRoom();
  const { id } = await table.host.post('/api/tournaments', { name: 'Open', format: 'swiss' });
  for (const player of [table.host, table.guest]) await player.post(`/api/tournaments/${id}/players`, {});
  expect((await change({ drain_ms: 600_000 })).draining_until).toBeGreaterThan(Date.now());
  const late = await api.guest();
  expect(await faultOf(late, '/api/rooms', {})).toBe('draining');
  expect(await faultOf(table.host, `/api/tournaments/${id}/rounds`, {})).toBe('draining');
  expect(await faultOf(late, '/api/challenges', { player: table.host.id })).toBe('draining');
  expect(await (await api.hub()).attempt({ type: 'seek', rule: 'renju', token: late.token })).toBe(
    'unavailable',
  );
  const watcher = await late.join(waiting);
  expect(watcher.seat).toBeNull();
  expect(await watcher.attempt({ type: 'sit' })).toBe('unavailable');
  expect(await (await table.host.join(waiting)).attempt({ type: 'add_bot' })).toBe('unavailable');
  await table.connect();
  await table.winAs();
  expect(await table.a.attempt({ type: 'offer', what: 'rematch' })).toBe('unavailable');
  await change({ drain_ms: 1 });
  await expect.poll(() => watcher.attempt({ type: 'sit' })).toBe('ok');
  expect((await api.get('/api/site')).draining_until).toBeNull();
});
