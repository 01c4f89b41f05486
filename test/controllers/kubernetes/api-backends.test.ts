import { describe, expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, conditions, minutesAgo, object } from '../../support/objects.js';
import { condition, crashingPod, deployment, warningAbout } from '../../support/workloads.js';

const WEBHOOK = 'ValidatingWebhookConfiguration.admissionregistration.k8s.io/gate';
const [SERVICE, SERVER] = ['Service/policy/gate', 'Deployment.apps/policy/gate'];
const RATES = 'ConfigMap/shop/rates';

const clientConfig = { service: { namespace: 'policy', name: 'gate' } };
const service = object(SERVICE, { spec: { selector: { app: 'gate' } } });
const namespaces = [object('Namespace/policy'), object('Namespace/shop', { labels: { guarded: 'yes' } })];
const running = [...namespaces, service, deployment(SERVER, 1)];
const stopped = [...namespaces, service, deployment(SERVER, 0)];

function webhook(more: object = {}, operations = ['DELETE']) {
  const rules = [{ apiGroups: [''], resources: ['configmaps'], operations }];
  return object(WEBHOOK, { webhooks: [{ name: 'gate.example.org', clientConfig, rules, ...more }] });
}

describe('an admission webhook', () => {
  it('is not reported while it has a ready Pod', async () => {
    expect((await cluster([...running, webhook()])).findings()).toEqual([]);
  });

  it('is reported when its Service is gone', async () => {
    expect((await cluster([...namespaces, webhook()])).findings()).toEqual([`error missing-dependency ${WEBHOOK}`]);
  });

  it('is not reported when its Service was only not captured', async () => {
    expect((await cluster([webhook()], { coverage: 'partial' })).findings()).toEqual([]);
  });

  it('is not reported, and blocks nothing, when it fails open', async () => {
    const { findings, effects } = await cluster([...stopped, webhook({ failurePolicy: 'Ignore' }), object(RATES)]);
    expect(findings()).toEqual([]);
    expect(effects(RATES)).toEqual({ [RATES]: 'deleted' });
  });

  it('is the cause of a Namespace that hangs while its workload is scaled to zero', async () => {
    const terminating = object('Namespace/shop', { deletionTimestamp: minutesAgo(1) });
    const { graph } = await cluster([
      namespaces[0],
      terminating,
      service,
      deployment(SERVER, 0),
      webhook(),
      object(RATES),
    ]);
    expect(check(graph).findings).toMatchObject([
      { object: WEBHOOK, related: expect.arrayContaining([SERVER, RATES, 'Namespace/shop']) },
    ]);
  });

  it('is named first among what a crashing server affects', async () => {
    const pod = crashingPod('Pod/policy/gate-1', { owners: [SERVER], labels: { app: 'gate' } });
    const { graph } = await cluster([service, deployment(SERVER, 1, 0), pod, webhook()]);
    expect(check(graph).findings).toMatchObject([{ object: 'Pod/policy/gate-1', related: [WEBHOOK, SERVER, SERVICE] }]);
  });

  it.each([
    ['failed calling webhook "gate.example.org": x509: certificate has expired', WEBHOOK],
    ['admission webhook "gate.example.org" denied the request', 'StatefulSet.apps/shop/db'],
  ])('with ready Pods is the cause only of errors that say it could not be called: %s', async (error, cause) => {
    const set = object('StatefulSet.apps/shop/db', { status: { replicas: 0 } });
    const { graph } = await cluster([
      ...running,
      webhook(),
      set,
      warningAbout('StatefulSet.apps/shop/db', 'FailedCreate', error),
    ]);
    expect(check(graph).findings).toMatchObject([{ object: cause, message: expect.stringContaining(error) }]);
  });

  it.each([
    ['matches', {}, 'refused'],
    ['selects its Namespace', { namespaceSelector: { matchLabels: { guarded: 'yes' } } }, 'refused'],
    ['selects other Namespaces', { namespaceSelector: { matchLabels: { guarded: 'no' } } }, 'deleted'],
    ['selects other objects', { objectSelector: { matchLabels: { tier: 'gold' } } }, 'deleted'],
    ['is about other kinds', { rules: [{ apiGroups: ['*'], resources: ['secrets'], operations: ['*'] }] }, 'deleted'],
  ])('that is down and %s', async (_, more, effect) => {
    expect((await cluster([...stopped, webhook(more), object(RATES)])).effects(RATES)).toEqual({ [RATES]: effect });
  });

  it('on UPDATE holds only an object that has a finalizer to remove', async () => {
    const held = object('ConfigMap/shop/held', { finalizers: ['example.org/cleanup'] });
    const { effects } = await cluster([...stopped, webhook({}, ['UPDATE']), object(RATES), held]);
    expect(effects([RATES, 'ConfigMap/shop/held'])).toEqual({ [RATES]: 'deleted', 'ConfigMap/shop/held': 'stuck' });
  });

  it.each([SERVICE, SERVER, 'Namespace/policy'])('breaks when %s is deleted', async (id) => {
    expect((await cluster([...running, webhook()])).effects(id)[WEBHOOK]).toBe('kept breaks');
  });

  it('hangs a deletion that removes its Service, unless it is removed too', async () => {
    const { effects } = await cluster([...running, webhook(), object(RATES)]);
    expect(effects([SERVICE, RATES])[RATES]).toBe('stuck');
    expect(effects([SERVICE, RATES, WEBHOOK])[RATES]).toBe('deleted');
  });
});

describe('an APIService', () => {
  const API = 'APIService.apiregistration.k8s.io/v1beta1.metrics.k8s.io';
  const apiService = (available: string) =>
    object(API, {
      spec: { group: 'metrics.k8s.io', version: 'v1beta1', ...clientConfig },
      status: conditions(available),
    });

  it('hangs the Namespace that holds its Service, and no other', async () => {
    const { effects } = await cluster([...running, apiService('Available=True')]);
    expect(effects('Namespace/policy')).toMatchObject({ 'Namespace/policy': 'stuck', [API]: 'kept breaks' });
    expect(effects('Namespace/shop')).toEqual({ 'Namespace/shop': 'deleted' });
    expect(effects([API, 'Namespace/policy'])['Namespace/policy']).toBe('deleted');
  });

  it('is the cause of an autoscaler that cannot reach it', async () => {
    const HPA = 'HorizontalPodAutoscaler.autoscaling/shop/api';
    const error = 'the server is currently unable to handle the request (get pods.metrics.k8s.io)';
    const autoscaler = object(HPA, {
      status: { conditions: [condition('ScalingActive=False/FailedGetResourceMetric', 9, error)] },
    });
    const { graph } = await cluster([...stopped, apiService('Available=False/MissingEndpoints'), autoscaler]);
    expect(check(graph).findings).toMatchObject([{ object: API, related: expect.arrayContaining([HPA, SERVER]) }]);
  });
});

describe('a conversion webhook', () => {
  const CRD = 'CustomResourceDefinition.apiextensions.k8s.io/queues.example.org';
  const QUEUE = 'Queue.example.org/policy/jobs';
  const crd = (served: string[], storedVersions: string[]) =>
    object(CRD, {
      spec: {
        group: 'example.org',
        names: { kind: 'Queue' },
        versions: served.map((name) => ({ name, served: true })),
        conversion: { strategy: 'Webhook', webhook: { clientConfig } },
      },
      status: { storedVersions, ...conditions('Established=True') },
    });

  it('is reported without its Service only if there are versions to convert between', async () => {
    expect((await cluster([crd(['v1', 'v2'], ['v1'])])).findings()).toEqual([`error missing-dependency ${CRD}`]);
    expect((await cluster([crd(['v1'], ['v1'])])).findings()).toEqual([]);
  });

  it.each([
    ['v2beta1', 'stuck'],
    ['v1', 'deleted'],
  ])('that goes with a Namespace leaves objects stored as %s %s', async (stored, effect) => {
    const { effects } = await cluster([...running, crd(['v1', 'v2beta1'], [stored]), object(QUEUE)]);
    expect(effects('Namespace/policy')).toMatchObject({ [QUEUE]: effect, [CRD]: 'kept breaks' });
  });
});
