import { expect, it } from 'vitest';
import { cluster, conditions, object } from '../../support/objects.js';

const HPA = 'HorizontalPodAutoscaler.autoscaling/shop/api';
const CLAIM = 'PersistentVolumeClaim/shop/data';
const INGRESS = 'Ingress.networking.k8s.io/shop/api';
const JOB = 'Job.batch/shop/migrate';

const fromSecret = (more: object = {}) => ({ containers: [{ envFrom: [{ secretRef: { name: 'db', ...more } }] }] });
const routeTo = (backend: object) => ({ spec: { rules: [{ http: { paths: [{ backend }] } }] } });
const dataSource = { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'nightly' };

it.each([
  [
    "an autoscaler's target, by its own group",
    HPA,
    { spec: { scaleTargetRef: { apiVersion: 'example.org/v1', kind: 'Deployment', name: 'api' } } },
    ['used Deployment.example.org/shop/api'],
  ],
  [
    'a target without a group',
    HPA,
    { spec: { scaleTargetRef: { kind: 'Deployment', name: 'api' } } },
    ['used Deployment.apps/shop/api'],
  ],
  [
    "a pending claim's data source",
    CLAIM,
    { spec: { dataSource }, status: { phase: 'Pending' } },
    ['used VolumeSnapshot.snapshot.storage.k8s.io/shop/nightly'],
  ],
  [
    'a data source in another namespace',
    CLAIM,
    { spec: { dataSourceRef: { ...dataSource, namespace: 'backup' } }, status: { phase: 'Pending' } },
    ['used VolumeSnapshot.snapshot.storage.k8s.io/backup/nightly'],
  ],
  ['no data source once the claim is bound', CLAIM, { spec: { dataSource }, status: { phase: 'Bound' } }, []],
  ["an Ingress's Service", INGRESS, routeTo({ service: { name: 'api' } }), ['used Service/shop/api']],
  [
    "an Ingress's typed backend",
    INGRESS,
    routeTo({ resource: { apiGroup: 'example.org', kind: 'Bucket', name: 'a' } }),
    ['used Bucket.example.org/shop/a'],
  ],
  [
    'no Service for a load balancer action',
    INGRESS,
    routeTo({ service: { name: 'redirect', port: { name: 'use-annotation' } } }),
    [],
  ],
  ['a Secret', JOB, { spec: { template: { spec: fromSecret() } } }, ['used Secret/shop/db']],
  [
    'an optional Secret',
    JOB,
    { spec: { template: { spec: fromSecret({ optional: true }) } } },
    ['optional Secret/shop/db'],
  ],
  [
    'the Secret of a Job that has finished',
    JOB,
    { spec: { template: { spec: fromSecret() } }, status: conditions('Complete=True') },
    ['optional Secret/shop/db'],
  ],
  [
    'a priority class',
    'Pod/shop/a',
    { spec: { priorityClassName: 'gold' } },
    ['used PriorityClass.scheduling.k8s.io/gold'],
  ],
  ["nothing for the Pod of Kubernetes' own Job", 'Pod/shop/a', { spec: fromSecret(), owners: [JOB] }, []],
  [
    'the Secret of a Pod whose owner only has the same kind name',
    'Pod/shop/a',
    { spec: fromSecret(), owners: ['Job.example.org/shop/a'] },
    ['used Secret/shop/db'],
  ],
])('reads %s', async (_, id, fields, expected) => {
  const { graph, node } = await cluster([object(id, fields)]);
  expect(graph.dependenciesOf(node(id)).map(({ weight, target }) => `${weight} ${target.id}`)).toEqual(expected);
});
