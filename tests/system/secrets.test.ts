import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownServer } from '../support/fixtures';
import { Table } from '../support/table';

test('tokens, passwords and transfer codes reach neither the log, the metrics nor the disk', async () => {
  const server = await ownServer({ flags: ['--log-level', 'debug'] });
  const { api } = server;
  const password = 'a memorable password';
  const host = await api.account('Private', password);
  const table = await Table.open(api, {}, { host });
  const { token } = await api.signIn('Private', password);
  await table.a.act({ type: 'transfer' });
  const { code } = await table.a.next('transfer');
  // Mistakes are what gets logged.
  await api.request('GET', `/api/me?token=${token}`);
  await api.request('POST', '/api/sessions', `{"name":"Private","password":"${password}"`);
  table.b.send(`{"type":"join","token":"${token}`);
  await table.winAs();

  const metrics = await api.get('/metrics');
  await server.kill();
  const disk = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), 'latin1'))
    .join();
  expect(disk).toContain('Private');
  for (const secret of [host.token, table.guest.token, token, password, code]) {
    for (const [place, text] of Object.entries({ log: server.log, metrics, disk }))
      expect(text.includes(secret), place).toBe(false);
  }
});

test('the log is a JSON object a line, whatever people send', async () => {
  const server = await ownServer({ flags: ['--log-level', 'debug'] });
  await server.api.guest('"}{\\ %s {}');
  await server.api.request('GET', '/api/"%0a%ff');
  await server.terminate();
  const lines = server.log.split('\n').filter((line) => line.startsWith('{'));
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines)
    expect(JSON.parse(line)).toMatchObject({ time: expect.any(String), level: expect.any(String) });
});
