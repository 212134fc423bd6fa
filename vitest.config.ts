// One project for each kind of test. Pick one with `npx vitest run --project NAME`.
import { defineConfig } from 'vitest/config';

function project(name: string, folders: string[], timeoutMs: number) {
  return {
    extends: true as const,
    test: {
      name,
      include: folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`),
      testTimeout: timeoutMs,
      hookTimeout: timeoutMs,
      expect: { poll: { timeout: timeoutMs / 3, interval: 50 } },
    },
  };
}

export default defineConfig({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    // A worker brings a server, and often a browser, of its own.
    maxWorkers: 2,
    minWorkers: 1,
    projects: [
      project('client', ['tests/client'], 60_000),
      project('contract', ['tests/contract'], 60_000),
      project('system', ['tests/system'], 120_000),
      project('cluster', ['tests/cluster'], 120_000),
      project('browser', ['tests/browser'], 180_000),
      project('wechat', ['tests/wechat'], 180_000),
      project('fixtures', ['tests/fixtures'], 120_000),
    ],
  },
});
