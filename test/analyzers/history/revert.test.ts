import { expect, it } from 'vitest';
import { cluster } from '../../support/objects.js';
import { owned, rawWriter, WEB } from '../../support/writers.js';

it.each([
  [1, 'maybe'],
  [30, 'no'],
])('infers from an edit that has lasted %i minutes under a forcing owner: %s', async (minutes, reverted) => {
  const { explain } = await cluster(owned([rawWriter('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }, minutes)]), {
    coverage: 'partial',
  });
  expect(explain(WEB).mutation.revert?.reverted).toBe(reverted);
});
