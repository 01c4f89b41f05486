import { expect, it } from 'vitest';
import { cluster, conditions, object } from '../../../support/objects.js';
import { deployment } from '../../../support/workloads.js';

const SERVICE = 'Service/shop/web';
const service = (spec: object = {}) => object(SERVICE, { spec: { selector: { app: 'web' }, ...spec }, status: {} });
const ingress = object('Ingress.networking.k8s.io/shop/store', {
  spec: { defaultBackend: { service: { name: 'web' } } },
});
const route = (weight: number) =>
  object('HTTPRoute.gateway.networking.k8s.io/shop/store', {
    spec: { rules: [{ backendRefs: [{ name: 'web', weight }] }] },
  });
const pod = (app: string) =>
  object('Pod/shop/web-1', { labels: { app }, status: { phase: 'Running', ...conditions('Ready=True') } });

it.each([
  ['an Ingress', [service(), ingress, pod('other')], 'error'],
  ['an HTTPRoute', [service(), route(1)], 'error'],
  ['a Route', [service(), object('Route.route.openshift.io/shop/store', { spec: { to: { name: 'web' } } })], 'error'],
  ['only its load balancer', [service({ type: 'LoadBalancer' })], 'warning'],
  ['an Ingress, while scaled to zero', [service(), ingress, deployment('Deployment.apps/shop/web', 0)], 'warning'],
])('reports a Service that selects no Pod and is used by %s', async (_, objects, severity) => {
  expect((await cluster(objects)).findings()).toEqual([`${severity} unhealthy ${SERVICE}`]);
});

it.each([
  ['selects a Pod', [service(), ingress, pod('web')]],
  ['nothing uses', [service()]],
  ['gets no share of the requests', [service(), route(0)]],
  ['has no selector', [service({ selector: undefined }), ingress]],
])('passes a Service that %s', async (_, objects) => {
  expect((await cluster(objects)).findings()).toEqual([]);
});

it('passes a Service whose Pods and endpoints were not captured', async () => {
  expect((await cluster([service(), ingress], { coverage: 'partial' })).findings()).toEqual([]);
});
