import { expect, it } from 'vitest';
import { cluster, minutesAgo, object, writer } from '../../support/objects.js';
import { owned, rawWriter, WEB } from '../../support/writers.js';

it.each([
  ['an edit', rawWriter('kubectl-edit', { 'f:spec': { 'f:replicas': {} } }), 'manual-edit'],
  [
    'a scale',
    { ...rawWriter('kubectl', { 'f:spec': { 'f:replicas': {} } }), subresource: 'scale', time: undefined },
    'manual-edit',
  ],
  ['a pause of the rollout', rawWriter('kubectl-rollout', { 'f:spec': { 'f:paused': {} } }), 'manual-edit'],
  [
    'a restart',
    rawWriter('kubectl-rollout', { 'f:metadata': { 'f:annotations': { 'f:kubectl.kubernetes.io/restartedAt': {} } } }),
    'controller-drift',
  ],
  ['its creation', rawWriter('kubectl-client-side-apply', { 'f:spec': { 'f:replicas': {} } }, 60), 'controller-drift'],
  [
    'a write to status',
    { ...rawWriter('kubectl-patch', { 'f:status': { 'f:x': {} } }), subresource: 'status' },
    'controller-drift',
  ],
  ['an unknown manager', rawWriter('acme-sync', { 'f:spec': { 'f:replicas': {} } }), 'unknown'],
  ['a generic name that kro does not use', rawWriter('manager', { 'f:spec': { 'f:replicas': {} } }), 'unknown'],
])('judges %s', async (_, entry, cause) => {
  expect((await cluster(owned([entry]))).explain(WEB).mutation.cause).toBe(cause);
});

it('says how to capture writers when there are none', async () => {
  const { mutation, drift } = (await cluster([object(WEB)])).explain(WEB);
  expect(mutation.cause).toBe('unknown');
  expect(drift.verdict).toBe('unknown');
  expect(mutation.why).toContain('--show-managed-fields');
});

it('names the last writer of an object with no owner, and not one that only wrote its status', async () => {
  const writers = [
    writer('kubectl-create', ['spec.a'], { time: minutesAgo(60) }),
    writer('terraform-ci', ['spec.b'], { time: minutesAgo(20) }),
    writer('kube-controller-manager', ['status.replicas'], { time: minutesAgo(1) }),
  ];
  expect((await cluster([object(WEB, { writers })])).explain(WEB).mutation).toMatchObject({
    manager: 'terraform-ci',
    lastWriter: { manager: 'terraform-ci', time: minutesAgo(20) },
  });
});
