import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';
import { sharedSubject } from './subject';

const { api } = sharedSubject();
const PASSWORD = 'correct horse 五';

describe('a guest', () => {
  test('needs only a name, and starts with a clean profile', async () => {
    const guest = await api.guest('  小明 ');
    const profile = await guest.get('/api/me');
    expect(profile).toMatchObject({
      id: guest.id,
      name: '小明',
      account: false,
      wins: 0,
      losses: 0,
      draws: 0,
    });
    expect(profile.ratings).toEqual({});
    expect(Math.abs(profile.created_at - Date.now())).toBeLessThan(600_000);
    expect(await api.get(`/api/players/${guest.id}`)).toEqual(profile);
  });

  test('who gives no name gets one', async () => {
    expect((await api.post('/api/players')).name).toMatch(/^Guest \d+$/);
  });

  test('may share a name, but not an id or token', async () => {
    const [one, two] = [await api.guest('Twin'), await api.guest('Twin')];
    expect(one.id).not.toBe(two.id);
    expect(one.token).not.toBe(two.token);
  });

  test('can be renamed, and sits down under the new name', async () => {
    const guest = await api.guest('Before');
    expect((await guest.post('/api/me', { name: 'After' })).name).toBe('After');
    expect((await guest.join(await guest.createRoom())).state.seats[0].name).toBe('After');
  });

  test('who is renamed in mid-game is shown under the new name', async () => {
    const { b, host } = await Table.open(api);
    await host.post('/api/me', { name: 'Renamed' });
    expect((await b.next('state', ({ seats }) => seats[0].name !== host.name)).seats[0].name).toBe('Renamed');
  });

  test.each(['x', '棋'.repeat(24), '😀'.repeat(24), "'; DROP TABLE players;--", '<b>{}%s</b>'])(
    'may be called %s',
    async (name) => {
      expect((await (await api.guest(name)).get('/api/me')).name).toBe(name);
    },
  );

  test.each([[''], ['   '], ['x'.repeat(25)], ['a\nb'], ['a\0b'], ['a\x7fb'], [7], [['x']]])(
    'may not be called %j',
    async (name) => {
      expect(await api.refusal('POST', '/api/players', { name })).toMatch(
        /^(400 bad_message|413 too_large)$/,
      );
    },
  );
});

describe('an account', () => {
  test("keeps the guest's id, token and games, and signs in elsewhere", async () => {
    const table = await Table.open(api);
    const game = await table.winAs();
    const profile = await table.host.post('/api/accounts', { name: 'Keeper', password: PASSWORD });
    expect(profile).toMatchObject({ id: table.host.id, name: 'Keeper', account: true, wins: 1 });

    const elsewhere = await api.signIn('KEEPER', PASSWORD);
    expect(elsewhere).toMatchObject({ id: table.host.id, name: 'Keeper' });
    expect(elsewhere.token).not.toBe(table.host.token);
    expect((await table.host.get('/api/me/export')).games).toMatchObject([{ id: game }]);
    expect((await elsewhere.join(table.room)).seat).toBe(0);
  });

  test('has a name that no other account can take, in any case', async () => {
    await api.account('Unique', PASSWORD);
    const guest = await api.guest('Unique');
    expect(await guest.refusal('POST', '/api/accounts', { name: 'uNIQUE', password: PASSWORD })).toBe(
      '409 name_taken',
    );
    expect((await guest.get('/api/me')).account).toBe(false);
    const other = await api.account('Other', PASSWORD);
    expect(await other.refusal('POST', '/api/me', { name: 'unique' })).toBe('409 name_taken');
  });

  test('goes to one of two who ask for a name at once', async () => {
    const rivals = [await api.guest(), await api.guest()];
    const body = { name: 'Contested', password: PASSWORD };
    const replies = await Promise.all(rivals.map((rival) => rival.request('POST', '/api/accounts', body)));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test.each([5, 129])('refuses a password of %i characters', async (length) => {
    const body = { name: 'Careless', password: 'x'.repeat(length) };
    expect(await (await api.guest()).refusal('POST', '/api/accounts', body)).toMatch(
      /^(400 bad_message|413 too_large)$/,
    );
  });

  test('refuses a wrong password and an unknown name alike', async () => {
    await api.account('Locked', PASSWORD);
    const wrong = await api.request('POST', '/api/sessions', { name: 'Locked', password: 'wrong password' });
    const unknown = await api.request('POST', '/api/sessions', { name: 'Nobody', password: PASSWORD });
    expect(wrong).toMatchObject({ status: 401, body: { code: 'unauthorized' } });
    expect(unknown).toMatchObject({ status: 401, body: wrong.body });
  });

  test('cannot have its password replaced by signing up again', async () => {
    const account = await api.account('Twice', PASSWORD);
    const reply = await account.request('POST', '/api/accounts', { name: 'Twice', password: 'another one' });
    expect(reply.status).toBeGreaterThanOrEqual(400);
    expect((await api.signIn('Twice', PASSWORD)).id).toBe(account.id);
  });

  test('signs out its other devices when the password changes', async () => {
    const phone = await api.account('Changer', PASSWORD);
    const laptop = await api.signIn('Changer', PASSWORD);
    const change = { password: PASSWORD, new_password: 'a new password' };
    expect(await phone.refusal('POST', '/api/me/password', { ...change, password: 'wrong one' })).toBe(
      '401 unauthorized',
    );
    await phone.post('/api/me/password', change);

    expect((await phone.get('/api/me')).id).toBe(phone.id);
    expect(await laptop.refusal('GET', '/api/me')).toBe('401 unauthorized');
    expect(await api.refusal('POST', '/api/sessions', { name: 'Changer', password: PASSWORD })).toBe(
      '401 unauthorized',
    );
    expect((await api.signIn('Changer', change.new_password)).id).toBe(phone.id);
  });

  test('signs out one device, or all, and their sockets close', async () => {
    const phone = await api.account('Leaver', PASSWORD);
    const [laptop, tablet] = [await api.signIn('Leaver', PASSWORD), await api.signIn('Leaver', PASSWORD)];
    const room = await phone.createRoom();
    const [onPhone, onLaptop] = [await phone.join(room), await laptop.join(room)];

    await phone.delete('/api/sessions/current');
    expect(await onPhone.closed()).toBe(4001);
    expect(await phone.refusal('GET', '/api/me')).toBe('401 unauthorized');
    await onLaptop.sync();

    await tablet.delete('/api/sessions');
    expect(await onLaptop.closed()).toBe(4001);
    for (const device of [laptop, tablet])
      expect(await device.refusal('GET', '/api/me')).toBe('401 unauthorized');
  });
});

describe('deleting a player', () => {
  test('leaves their games, with no name on that side', async () => {
    const host = await api.account('Vanishing', PASSWORD);
    const table = await Table.open(api, { rated: true }, { host });
    const id = await table.winAs();
    expect(await host.refusal('DELETE', '/api/me', { password: 'wrong one' })).toBe('401 unauthorized');
    await host.delete('/api/me', { password: PASSWORD });

    expect(await table.a.closed()).toBe(4001);
    expect(await host.refusal('GET', '/api/me')).toBe('401 unauthorized');
    expect(await api.refusal('GET', `/api/players/${host.id}`)).toBe('404 not_found');
    expect((await api.get(`/api/games/${id}`)).players).toMatchObject({
      black: { id: null, name: '' },
      white: { name: 'Ana' },
    });
    const guest = `/api/players/${table.guest.id}`;
    for (const path of [`/api/games/${id}.sgf`, `${guest}/games`, `${guest}/opponents`, '/api/leaderboard']) {
      expect((await api.request('GET', path)).text, path).not.toContain('Vanishing');
    }
    expect((await api.account('Vanishing', PASSWORD)).id).not.toBe(host.id);
  });

  test('in mid-game keeps their name out of the record that follows', async () => {
    const table = await Table.open(api, { rated: true }, { host: await api.guest('Fleeting') });
    await table.play('h8 i9');
    await table.host.delete('/api/me');
    await table.b.attempt({ type: 'resign' });
    await table.b.result();
    expect((await api.get(`/api/games/${table.b.game.id}`)).players.black).toMatchObject({
      id: null,
      name: '',
    });
  });
});
