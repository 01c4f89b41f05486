import { defineConfig } from 'vitest/config';

// `npm test` leaves these out, and `npm run test:slow` runs them. They drive a browser, start many processes, or
// compare with recorded clusters and real tools.
const SLOW = [
  'test/**/*.slow.test.ts',
  'test/recorded/**/*.test.ts',
  'test/reporters/html/{page,odd-input}.test.ts',
  'test/cli/small-heap.test.ts',
  'test/docs/{pages,pull-request-recipes}.test.ts',
];
// These folders run the built command. All other tests import the source.
const COMMAND = ['test/{cli,docs,library}/**/*.test.ts', 'test/reporters/html/**/*.test.ts'];

const shared = { testTimeout: 120_000, hookTimeout: 120_000, isolate: false };
const built = { ...shared, globalSetup: 'test/support/build.ts' };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'test/support/built-in-operators.ts',
    projects: [
      { test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: [...COMMAND, ...SLOW] } },
      { test: { ...built, name: 'command', include: COMMAND, exclude: SLOW } },
      { test: { ...built, name: 'slow', include: SLOW } },
    ],
  },
});
