import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ownFolder, sharedServer } from '../support/fixtures';
import { runGomoku } from '../support/programs';
import { Table } from '../support/table';

const server = sharedServer();
const { api } = server;
const admin = (...args: string[]) => runGomoku([...args, '--data', server.data]);

describe('while the server runs', () => {
  test('a ban by name closes sockets, shuts every door and outlasts a restart, until it is lifted', async () => {
    const host = await api.account('Troll', 'password');
    const table = await Table.open(api, { rated: true }, { host });
    await table.winAs();
    expect(await admin('ban', 'troll')).toMatchObject({ code: 0, stdout: expect.stringContaining('Troll') });

    expect(await table.a.closed()).toBe(4001);
    expect((await api.get('/api/leaderboard')).players).toMatchObject([{ id: table.guest.id }]);
    await server.restart();
    expect(await host.refusal('POST', '/api/rooms', {})).toBe('403 banned');
    expect(await api.refusal('POST', '/api/sessions', { name: 'Troll', password: 'password' })).toBe(
      '403 banned',
    );
    expect(await (await api.lobby()).attempt({ type: 'seek', token: host.token, rule: 'renju' })).toBe(
      'banned',
    );
    await expect(host.join(table.room)).rejects.toThrow(/refused: banned/);

    expect((await admin('unban', 'Troll')).code).toBe(0);
    await expect.poll(async () => (await host.request('GET', '/api/me')).status).toBe(200);
    expect((await host.join(table.room)).seat).toBe(0);
  });

  test('a guest is banned by id, and a namesake is not', async () => {
    const [guest, namesake] = [await api.guest('Twin'), await api.guest('Twin')];
    expect((await admin('ban', guest.id)).code).toBe(0);
    await expect.poll(() => guest.refusal('GET', '/api/me')).toBe('403 banned');
    expect((await namesake.get('/api/me')).id).toBe(namesake.id);
  });

  test('a reset password replaces the old one and signs out every device', async () => {
    const account = await api.account('健忘', 'forgotten');
    const socket = await account.join(await account.createRoom());
    const { code, stdout } = await admin('reset-password', '健忘');
    expect(code).toBe(0);

    expect((await api.signIn('健忘', stdout.trim().split(/\s/).at(-1)!)).id).toBe(account.id);
    expect(await api.refusal('POST', '/api/sessions', { name: '健忘', password: 'forgotten' })).toBe(
      '401 unauthorized',
    );
    expect(await socket.closed()).toBe(4001);
    expect(await account.refusal('GET', '/api/me')).toBe('401 unauthorized');
  });
});

describe.each(['ban', 'unban', 'reset-password'])('%s fails, naming the cause,', (command) => {
  test('for an unknown player', async () => {
    expect(await admin(command, 'Nobody')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Nobody'),
    });
  });

  test('for a folder with no database, and makes none', async () => {
    const data = ownFolder();
    expect(await runGomoku([command, 'Ana', '--data', data])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(data),
    });
    expect(readdirSync(data)).toEqual([]);
  });
});
