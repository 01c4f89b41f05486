import { defineConfig } from 'vitest/config';

// These folders run the built command, a browser or another program. All other tests import the source.
const END_TO_END = ['test/{cli,docs,library,recorded}/**/*.test.ts', 'test/reporters/html/**/*.test.ts'];
const shared = { testTimeout: 120_000, hookTimeout: 120_000, isolate: false };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/support/built-in-operators.ts',
    projects: [
      { test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: END_TO_END } },
      { test: { ...shared, name: 'end-to-end', include: END_TO_END, globalSetup: 'test/support/build.ts' } },
    ],
  },
});
