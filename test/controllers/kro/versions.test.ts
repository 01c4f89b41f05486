import { describe, expect, it } from 'vitest';
import { cluster, minutesAgo, object } from '../../support/objects.js';
import { APP, child, definition, DEPLOYMENT, INGRESS, instance, NODES, SERVICE } from './objects.js';

const CRD = 'CustomResourceDefinition.apiextensions.k8s.io/microservices.kro.run';
const running = (version, more = {}) => [definition(), instance(version, more), child(DEPLOYMENT), child(SERVICE)];

describe('a deleted child', () => {
  it.each([
    ['v0.4.1', 'deleted'],
    ['v0.5.1', 'deleted'],
    ['v0.6.0', 'recreated'],
    ['v0.9.3', 'recreated'],
  ])('under kro %s is %s', async (version, effect) => {
    expect((await cluster(running(version))).effects(DEPLOYMENT)).toEqual({ [DEPLOYMENT]: effect });
  });

  it('is recreated by kro 0.4 while the instance is still being retried', async () => {
    const { effects } = await cluster(running('v0.4.1', { status: { state: 'IN_PROGRESS' } }));
    expect(effects(DEPLOYMENT)).toEqual({ [DEPLOYMENT]: 'recreated' });
  });
});

it.each([
  ['0.4.1', 'deleted'],
  ['0.8.4', 'deleted'],
  ['0.8.5', 'recreated'],
])('a deleted CRD under kro %s is %s', async (version, effect) => {
  const crd = object(CRD, {
    labels: { 'kro.run/resource-graph-definition-name': 'microservice' },
    spec: { group: 'kro.run', scope: 'Namespaced', names: { kind: 'Microservice', plural: 'microservices' } },
  });
  const { effects } = await cluster([definition(), crd], { versions: { kro: version } });
  expect(effects(CRD)[CRD]).toBe(effect);
});

describe('deleting an instance under kro 0.4', () => {
  it('goes one node at a time, although no label names the nodes', async () => {
    const held = child(SERVICE, { finalizers: ['backup.example.org/hold'], deletionTimestamp: minutesAgo(60) });
    const { effects } = await cluster([definition(), instance('v0.4.1'), child(DEPLOYMENT), held]);
    expect(effects(APP)).toEqual({ [APP]: 'stuck' });
  });

  it('skips a child whose template reads one that is gone', async () => {
    const { effects } = await cluster([definition(), instance('v0.4.1'), child(SERVICE)]);
    expect(effects(APP)).toEqual({ [APP]: 'deleted', [SERVICE]: 'kept' });
  });

  it('skips a child whose node was dropped, and reports it as left behind', async () => {
    const objects = [definition(NODES.slice(0, 1)), instance('v0.4.1'), child(DEPLOYMENT), child(SERVICE)];
    const { effects, findings } = await cluster(objects);
    expect(effects(APP)).toEqual({ [APP]: 'deleted', [DEPLOYMENT]: 'deleted', [SERVICE]: 'kept' });
    expect(findings()).toEqual([`warning no-longer-listed ${SERVICE}`]);
  });

  it('still deletes a child whose includeWhen has turned false', async () => {
    const { effects, findings } = await cluster([...running('v0.4.1'), child(INGRESS)]);
    expect(effects(APP)[INGRESS]).toBe('deleted');
    expect(findings()).toEqual([`warning no-longer-listed ${INGRESS}`]);
  });
});

it.each(['v0.10.0', undefined])('deleting an instance under kro %s deletes every labelled child', async (version) => {
  const { effects } = await cluster([definition(), instance(version), child(SERVICE)]);
  expect(effects(APP)).toEqual({ [APP]: 'deleted', [SERVICE]: 'deleted' });
});

it('knows the finalizer of kro 0.1, which starts with the uid', async () => {
  const { effects, impact } = await cluster(running('v0.1.0', { finalizers: ['0a1b.kro.run/finalizer'] }));
  expect(effects(APP)[DEPLOYMENT]).toBe('deleted');
  expect(impact(APP).unknown).toEqual([]);
});

it('reports an instance of kro 0.4 that keeps waiting, although each retry renews its condition', async () => {
  const waiting = { type: 'InstanceSynced', status: 'False', lastTransitionTime: minutesAgo(0) };
  const status = { state: 'IN_PROGRESS', conditions: [waiting] };
  const { findings } = await cluster(running('v0.4.1', { creationTimestamp: minutesAgo(30), status }));
  expect(findings()).toEqual([`warning not-progressing ${APP}`]);
});
