import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { checkFirstScreen, writeSite } from '../../../client-web/build/site';
import { ownFolder } from '../../support/fixtures';

it('fails when the first screen outgrows 80 KB, and names its parts', () => {
  const site = new Map(['/a.js', '/b.js', '/lazy.js'].map((url) => [url, randomBytes(41_000)]));
  expect(checkFirstScreen(site, ['/a.js'])).toBeGreaterThan(41_000);
  expect(() => checkFirstScreen(site, ['/a.js', '/b.js'])).toThrow(/limit is 80000.*a\.js.*b\.js$/s);
});

it('writes compressed twins, and clears away the last build’s assets', () => {
  const folder = ownFolder();
  const content = Buffer.from('五子登科');
  writeSite(new Map([['/assets/old.js', content]]), folder);
  writeSite(new Map(['/assets/new.js', '/icon.png'].map((url) => [url, content])), folder);
  expect(gunzipSync(readFileSync(join(folder, 'assets/new.js.gz')))).toEqual(content);
  expect(brotliDecompressSync(readFileSync(join(folder, 'assets/new.js.br')))).toEqual(content);
  expect(['assets/old.js', 'icon.png', 'icon.png.gz'].map((path) => existsSync(join(folder, path)))).toEqual([
    false,
    true,
    false,
  ]);
});
