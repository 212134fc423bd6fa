// These tests are apart from the others: CTest runs prefix.test.ts, and ./run prepares for the rest.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/install/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
