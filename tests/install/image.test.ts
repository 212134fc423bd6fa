// The image, run by Buildah with the user, command and health check that the image itself names.
import { chownSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ownFolder } from '../support/fixtures';
import { expectGameKept, expectWholeProduct, rootPath, run, serve } from './installed';

const IMAGE = 'localhost/gomoku';
const buildah = ['buildah', '--root', rootPath('images'), '--storage-driver', 'vfs'];
const { config } = JSON.parse(run([...buildah, 'inspect', '--type', 'image', IMAGE])).Docker;
const [dataPath] = Object.keys(config.Volumes);

/** How to run a command in a new container. */
function container(...flags: string[]): string[] {
  const name = run([...buildah, 'from', '--pull-never', IMAGE]);
  onTestFinished(() => void run([...buildah, 'rm', name]));
  return [...buildah, 'run', '--isolation', 'chroot', ...flags, name, '--'];
}

test('it runs as a user who owns the data folder, and holds no build tools', () => {
  const inside = container();
  expect(run([...inside, 'id', '-u'])).toBe('9595');
  expect(run([...inside, 'stat', '--format=%u', dataPath])).toBe('9595');
  expect(run([...inside, 'sh', '-c', 'for tool in g++ cmake node; do command -v $tool || true; done'])).toBe(
    '',
  );
});

test('it is healthy while it serves, and its volume carries games to the next container', async () => {
  const volume = ownFolder();
  chownSync(volume, 9595, 9595);
  const command = [...config.Entrypoint, ...config.Cmd];
  const inside = container('--volume', `${volume}:${dataPath}`);
  const checkHealth = () => run([...inside, ...config.Healthcheck.Test.slice(1)]);
  expect(checkHealth).toThrow('Connection refused');

  const first = await serve([...inside, ...command]);
  checkHealth();
  const game = await expectWholeProduct(first.api);
  await first.stop();

  const second = await serve([...container('--volume', `${volume}:${dataPath}`), ...command]);
  await expectGameKept(second.api, game);
});
