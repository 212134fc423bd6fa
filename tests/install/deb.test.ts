// The Debian package's life on a fresh system booted with systemd. Each test goes on from the one before.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Api } from '../support/api';
import { DEFAULT_PORT, expectGameKept, expectWholeProduct, ownDatabase, rootPath, run } from './installed';

const root = rootPath('deb');
const api = new Api({ port: DEFAULT_PORT, violations: [] });
const CONFIG = '/etc/gomoku/gomoku.toml';
let machine: ChildProcess;
let game: string;

function shell(script: string): string {
  const init = readFileSync(`/proc/${machine.pid}/task/${machine.pid}/children`, 'utf8').trim();
  const clean = ['env', '-i', 'PATH=/usr/sbin:/usr/bin:/sbin:/bin', 'DEBIAN_FRONTEND=noninteractive'];
  return run(['nsenter', '--target', init, '--all', ...clean, 'sh', '-ec', script]);
}

const soon = <T>(attempt: () => T) => vi.waitFor(attempt, { timeout: 60_000, interval: 100 });
const serving = () => soon(() => api.get('/healthz'));
const service = (property: string) => shell(`systemctl show --value --property ${property} gomoku`);
const gomoku = (command: string) => shell(`runuser -u gomoku -- gomoku ${command} --config ${CONFIG}`);
const install = (file: string) => shell(`apt-get install -y --no-install-recommends ${file}`);

beforeAll(async () => {
  const noHostSystemd = existsSync('/run/systemd/system') ? [] : ['--keep-unit'];
  const flags = ['--boot', '--quiet', '--register=no', '--link-journal=no', '--console=passive'];
  machine = spawn('systemd-nspawn', [...flags, ...noHostSystemd, '--directory', root], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await soon(() => shell('systemctl is-active multi-user.target'));
});

afterAll(async () => {
  if (machine.kill()) await once(machine, 'exit');
});

test('installing starts a service that serves the client and whole games', async () => {
  install('/gomoku.deb');
  await serving();
  expect(service('UnitFileState')).toBe('enabled');
  game = await expectWholeProduct(api);
});

test('the service is confined, and other users can read neither its settings nor its data', () => {
  const status = shell(`cat /proc/${service('MainPID')}/status`);
  expect(status).toMatch(new RegExp(`^Uid:\\s${shell('id -u gomoku')}\\s`, 'm'));
  expect(status).toMatch(/^CapBnd:\s0+$/m);
  expect(shell(`findmnt --task ${service('MainPID')} --noheadings --output options /`)).toMatch(/^ro,/);
  expect(shell('systemd-analyze verify --man=no gomoku.service 2>&1')).toBe('');
  // Fails above an exposure of 2 out of 10.
  console.log(shell('systemd-analyze security --threshold=20 gomoku').split('\n').at(-1));
  for (const path of [CONFIG, '/var/lib/gomoku/gomoku.db']) {
    expect(() => shell(`runuser -u nobody cat ${path}`)).toThrow('Permission denied');
  }
});

test('a killed server is started again', async () => {
  shell('systemctl kill --signal KILL gomoku');
  await expect.poll(() => service('NRestarts')).toBe('1');
  await serving();
  await expectGameKept(api, game);
});

test('a backup of the running service restores it', async () => {
  gomoku('backup /tmp/backup.db');
  shell('systemctl stop gomoku; rm /var/lib/gomoku/*');
  gomoku('restore /tmp/backup.db');
  shell('systemctl start gomoku');
  await serving();
  await expectGameKept(api, game);
});

test('an upgrade restarts it, with its games and changed settings', async () => {
  const before = service('MainPID');
  shell(`sed -i 's|^# public_url.*|public_url = "https://gomoku.example"|' ${CONFIG}
    dpkg-deb --raw-extract /gomoku.deb /tmp/newer
    sed -i 's/^Version: .*/&.1/' /tmp/newer/DEBIAN/control
    dpkg-deb --build /tmp/newer /newer.deb`);
  install('/newer.deb');
  await serving();
  expect(service('MainPID')).not.toBe(before);
  expect(await api.get('/api/server')).toMatchObject({ url: 'https://gomoku.example' });
  await expectGameKept(api, game);
});

test('removing stops it, and the games outlast even a purge', async () => {
  shell('apt-get remove -y gomoku');
  await expect(api.get('/healthz')).rejects.toThrow('ECONNREFUSED');
  expect(existsSync(root + CONFIG)).toBe(true);
  shell('apt-get purge -y gomoku');
  expect(existsSync(root + CONFIG)).toBe(false);

  install('/gomoku.deb');
  await serving();
  await expectGameKept(api, game);
});

test('the confined service moves to PostgreSQL with its games', async () => {
  const url = await ownDatabase();
  shell(`systemctl stop gomoku; sed -i 's|^# database = .*|database = "${url}"|' ${CONFIG}`);
  gomoku('migrate');
  shell('rm /var/lib/gomoku/*; systemctl start gomoku');
  await serving();
  await expectGameKept(api, game);
});
