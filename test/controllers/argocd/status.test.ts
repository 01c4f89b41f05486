import { expect, it } from 'vitest';
import { historyOf } from '../../../src/controllers/argocd/status.js';
import { cluster, minutesAgo } from '../../support/objects.js';
import { APP, application } from './support.js';

it.each([
  ['Succeeded', [minutesAgo(60)]],
  ['Failed', [minutesAgo(60), minutesAgo(5)]],
])('lists a last sync that %s once', async (phase, times) => {
  const status = {
    history: [{ revision: 'aaa', deployedAt: minutesAgo(60) }],
    operationState: { phase, startedAt: minutesAgo(5), syncResult: { revision: 'bbb' } },
  };
  const { node } = await cluster([application({}, { status })]);
  expect(historyOf(node(APP)).map(({ time }) => time)).toEqual(times);
});
