import { expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, minutesAgo, object, writer } from '../../support/objects.js';

const API = 'Api.example.org/shop/api';
const edited = (applied: object | undefined, fields = {}) =>
  object(API, {
    creationTimestamp: minutesAgo(9000),
    annotations: applied && { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec: applied }) },
    writers: [
      writer('kubectl-client-side-apply', ['spec.size'], { time: minutesAgo(9000) }),
      writer('kubectl-edit', ['spec.mode'], { time: minutesAgo(10) }),
    ],
    spec: { size: 1, mode: 'fast' },
    ...fields,
  });
const failingSince = (minutes: number) => ({
  status: { conditions: [{ type: 'Stalled', status: 'True', lastTransitionTime: minutesAgo(minutes) }] },
});

it('notes an edit that departs from the last apply of an object with no owner', async () => {
  expect((await cluster([edited({ mode: 'safe' })])).findings()).toEqual([`note manual-edit ${API}`]);
});

it.each([
  ['nothing records what was applied', undefined],
  ['the last apply did not set the field', { size: 1 }],
  ['the last apply agrees with it', { mode: 'fast' }],
])('is silent when %s', async (_, applied) => {
  expect((await cluster([edited(applied)])).findings()).toEqual([]);
});

it('folds the edit into a failure that followed it', async () => {
  const { findings } = check((await cluster([edited({ mode: 'safe' }, failingSince(9))])).graph);
  expect(findings).toMatchObject([{ rule: 'unhealthy', symptoms: [{ rule: 'manual-edit' }] }]);
});

it('keeps the edit apart from a failure that came first', async () => {
  const { findings } = await cluster([edited({ mode: 'safe' }, failingSince(60))]);
  expect(findings()).toEqual([`error unhealthy ${API}`, `note manual-edit ${API}`]);
});
