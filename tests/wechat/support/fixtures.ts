// Builds the package, and ties phones to the life of a test.
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { makeFolder, programPath, projectRoot, removeFolder } from '../../support/programs';
import { Phone } from './phone';
import type { Options } from './runtime';

export const wasmPath = () => process.env.GOMOKU_WASM ?? join(dirname(programPath()), '../gomoku.wasm');

/** What scripts/build-wechat runs once the WebAssembly is built. */
export function buildPackage(out: string, ...flags: string[]) {
  const script = ['client-web/build/wechat.ts', '--out', out, '--wasm', wasmPath(), ...flags];
  return spawnSync(join(projectRoot, 'node_modules/.bin/tsx'), script, {
    cwd: projectRoot,
    encoding: 'utf8',
  });
}

/** The test fails if the game throws or breaks a rule of the platform. */
export function launch(folder: string, options?: Options): Phone {
  const phone = new Phone(folder, options);
  onTestFinished(() => {
    phone.kill();
    expect(phone.faults).toEqual([]);
  });
  return phone;
}

/** One package for a file's tests, built for `server` or for none. Gives a way to launch it. */
export function sharedPackage(server?: { url: string }): (options?: Options) => Phone {
  const folder = makeFolder();
  beforeAll(() => expect(buildPackage(folder, '--server', server?.url ?? '')).toMatchObject({ status: 0 }));
  afterAll(() => removeFolder(folder));
  return (options) => launch(folder, options);
}
