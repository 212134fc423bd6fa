// The built files: their size budget, and writing them with their compressed twins.
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/** Contents by URL path. */
export type Site = Map<string, Uint8Array>;

const FIRST_SCREEN_BYTES = 80_000;
const COMPRESSIBLE = /\.(html|js|css|json|svg|wasm|webmanifest|txt)$/;

const gzip = (content: Uint8Array): Buffer => gzipSync(content, { level: 9 });

export function hashOf(contents: Uint8Array[]): string {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(content);
  return hash.digest('hex').slice(0, 10);
}

/** The gzipped size of `urls`. Throws above the budget. */
export function checkFirstScreen(site: Site, urls: string[]): number {
  const sizes = [...site]
    .filter(([url]) => urls.includes(url))
    .map(([url, c]) => [url, gzip(c).length] as const);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  if (total > FIRST_SCREEN_BYTES) {
    const parts = sizes.map(([url, size]) => `\n  ${size} ${url}`).join('');
    throw new Error(
      `the first screen needs ${total} bytes gzipped; the limit is ${FIRST_SCREEN_BYTES}:${parts}`,
    );
  }
  return total;
}

/** Replaces an earlier build in `folder`. */
export function writeSite(site: Site, folder: string): void {
  rmSync(join(folder, 'assets'), { recursive: true, force: true });
  for (const [url, content] of site) {
    const path = join(folder, url);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (!COMPRESSIBLE.test(url)) continue;
    writeFileSync(`${path}.gz`, gzip(content));
    writeFileSync(`${path}.br`, brotliCompressSync(content));
  }
}
