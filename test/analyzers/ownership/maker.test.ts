import { expect, it } from 'vitest';
import { mapOf } from '../../../src/index.js';
import { cluster, minutesAgo, object, writer } from '../../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{"kind":"Deployment"}' };
const labels = { 'app.kubernetes.io/instance': 'web' };
const labelledPods = { template: { metadata: { labels } } };
const argo = object('StatefulSet.apps/argocd/controller', {
  spec: { template: { spec: { containers: [{ image: 'quay.io/argoproj/argocd:v2.14.2' }] } } },
});
const at = (manager: string, minutes: number) => writer(manager, ['spec.replicas'], { time: minutesAgo(minutes) });
const created = { creationTimestamp: minutesAgo(90) };

it.each([
  ['none', 'kubectl created it', [object(WEB, { ...created, writers: [at('kubectl-create', 90)] })]],
  ['none', 'only kubectl can have applied it', [object(WEB, { annotations }), argo]],
  ['none', 'its instance label is a chart’s', [object(WEB, { annotations, labels, spec: labelledPods })]],
  ['unknown', 'nothing shows who made it', [object(WEB)]],
  [
    'unknown',
    'kubectl only edited it',
    [object(WEB, { ...created, writers: [at('pulumi', 90), at('kubectl-edit', 5)] })],
  ],
  ['unknown', 'a tracking label is on it alone', [object(WEB, { annotations, labels })]],
  [
    'unknown',
    'a deployer runs whose objects were not captured',
    [object(WEB, { annotations, labels, spec: labelledPods }), argo],
  ],
  [
    'system',
    'it is an add-on',
    [object(WEB, { annotations, labels: { 'addonmanager.kubernetes.io/mode': 'Reconcile' } })],
  ],
  [
    'system',
    'it has a system priority',
    [object(WEB, { spec: { template: { spec: { priorityClassName: 'system-node-critical' } } } })],
  ],
])('counts a workload as %s when %s', async (system, _, objects) => {
  const { graph, explain } = await cluster(objects, { coverage: 'partial' });
  expect(mapOf(graph, { summary: true, namespace: 'shop' }).summary.total.deployers).toEqual([
    { system, workloads: 1 },
  ]);
  expect(explain(WEB).ownedBy === 'applied by hand').toBe(system === 'none');
});
