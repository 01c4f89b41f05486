import { describe, expect, it } from 'vitest';
import { findObject, mapOf, parseSelector } from '../../../src/index.js';
import { cluster, object } from '../../support/objects.js';

const { graph } = await cluster([
  object('Deployment.apps/prod/api', { labels: { tier: 'web', 'kro.run/instance': 'shop' } }),
  object('Deployment.apps/test/api'),
  object('ReplicaSet.apps/prod/api-1', { owners: ['Deployment.apps/prod/api'] }),
  object('Service/prod/api'),
  object('Service.serving.knative.dev/prod/api'),
  object('ConfigMap/prod/kube-root-ca.crt'),
  object('Namespace/prod'),
]);

it.each([
  ['Deployment.apps/prod/api', undefined, 'Deployment.apps/prod/api'],
  ['deploy/api', 'prod', 'Deployment.apps/prod/api'],
  ['DEPLOYMENTS/API', 'test', 'Deployment.apps/test/api'],
  ['deployments.v1.apps/api', 'test', 'Deployment.apps/test/api'],
  ['deployment/prod/api', undefined, 'Deployment.apps/prod/api'],
  ['rs/api-1', undefined, 'ReplicaSet.apps/prod/api-1'],
  ['api-1', undefined, 'ReplicaSet.apps/prod/api-1'],
  ['service/api', 'prod', 'Service/prod/api'],
  ['service.serving/api', 'prod', 'Service.serving.knative.dev/prod/api'],
  ['ns/prod', 'test', 'Namespace/prod'],
])('finds %s in %s', (query, namespace, id) => {
  expect(findObject(graph, query, namespace).id).toBe(id);
});

it.each([
  ['deploy/api', undefined, /matches 2/, ['Deployment.apps/prod/api', 'Deployment.apps/test/api']],
  ['rs/apy-1', undefined, /Did you mean/, ['ReplicaSet.apps/prod/api-1']],
  ['rs/api-1', 'test', /not in the input/, ['ReplicaSet.apps/prod/api-1']],
  ['sts/zzzzzz', undefined, /holds no sts/, []],
])('does not guess for %s in %s', (query, namespace, message, candidates) => {
  expect(() => findObject(graph, query, namespace)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), candidates }),
  );
});

describe('map filters', () => {
  it.each([
    [{ owner: 'kro' }, ['Deployment.apps/prod/api', 'ReplicaSet.apps/prod/api-1']],
    [{ selector: parseSelector('tier in (web,db),!canary') }, ['Deployment.apps/prod/api']],
    [{ kinds: ['deploy'], unowned: true }, ['Deployment.apps/test/api']],
    [
      { namespace: 'prod', unowned: true, hideSystemGenerated: true },
      ['Service.serving.knative.dev/prod/api', 'Service/prod/api'],
    ],
  ])('by %j', (options, ids) => {
    expect(mapOf(graph, options).objects.map(({ id }) => id)).toEqual(ids);
  });
});
