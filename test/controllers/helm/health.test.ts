import { expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, helmRecord, minutesAgo } from '../../support/objects.js';

async function commandsFor(statuses: string[], age = 60) {
  const records = statuses.map((status, position) => {
    const record = helmRecord('shop/web', position + 1, {}, status);
    return { ...record, metadata: { ...record.metadata, creationTimestamp: minutesAgo(age) } };
  });
  const { findings } = check((await cluster(records)).graph);
  return findings.flatMap(({ remedySteps = [] }) => remedySteps.flatMap(({ command }) => command ?? []));
}

it('rolls a pending upgrade back to the last revision that worked', async () => {
  expect(await commandsFor(['deployed', 'failed', 'pending-upgrade'])).toEqual([
    'helm rollback web 1 -n shop',
    'kubectl delete secret/sh.helm.release.v1.web.v3 -n shop',
  ]);
});

it('offers no rollback for a pending first install', async () => {
  expect(await commandsFor(['pending-install'])).toEqual(['kubectl delete secret/sh.helm.release.v1.web.v1 -n shop']);
});

it('does not report an upgrade that began a minute ago', async () => {
  expect(await commandsFor(['deployed', 'pending-upgrade'], 1)).toEqual([]);
});
