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

describe('a name that several players have', () => {
  test.each(['ban', 'unban'])('makes %s list them all, and change nothing', async (command) => {
    const name = `Sam ${command}`;
    const players = [
      await api.account(name, 'password'),
      await api.guest(name),
      await api.guest(`ｓam ${command}`),
    ];
    if (command === 'unban') for (const { id } of players) await admin('ban', id);
    const { code, stderr } = await admin(command, name);
    expect(code).toBe(1);
    for (const [index, { id, name }] of players.entries()) {
      const line = stderr.split('\n').find((each) => each.includes(id));
      expect(line).toContain(name);
      expect(line).toContain(index === 0 ? 'account' : 'guest');
    }
    const statuses = () =>
      Promise.all(players.map(async (each) => (await each.request('GET', '/api/me')).status));
    const [before, after] = command === 'ban' ? [200, 403] : [403, 200];
    await expect.poll(statuses).toEqual([before, before, before]);
    expect((await admin(command, players[1].id)).code).toBe(0);
    await expect.poll(statuses).toEqual([before, after, before]);
  });

  test("is not taken for somebody else's id, which `--id` means", async () => {
    const victim = await api.guest('Victim');
    const troll = await api.guest(victim.id);
    const { code, stderr } = await admin('ban', victim.id);
    expect([code, stderr.includes(troll.id)]).toEqual([1, true]);
    await victim.get('/api/me');
    expect((await admin('ban', '--id', victim.id)).stdout).toContain('banned Victim');
  });

  test('means the account to reset-password, since a guest has none', async () => {
    const [account, guest] = [await api.account('Kim', 'password'), await api.guest('Kim')];
    const { code, stdout } = await admin('reset-password', 'kim');
    expect(code).toBe(0);
    expect((await api.signIn('Kim', stdout.trim().split(/\s/).at(-1)!)).id).toBe(account.id);
    expect((await guest.get('/api/me')).id).toBe(guest.id);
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
