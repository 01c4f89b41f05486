import { expect, it } from 'vitest';
import { mapOf } from '../../../src/index.js';
import { cluster, object } from '../../support/objects.js';

const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
const { graph } = await cluster(
  [
    object('Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps'),
    object('Deployment.apps/shop/api', { labels }),
    object('ReplicaSet.apps/shop/api-1', { owners: ['Deployment.apps/shop/api'] }),
    object('Pod/shop/api-1-a', { owners: ['ReplicaSet.apps/shop/api-1'] }),
    object('Deployment.apps/shop/debug', { writers: ['kubectl-create'] }),
    object('ConfigMap/shop/settings'),
    object('StatefulSet.apps/data/db', { owners: ['Database.db.example.org/data/db'] }),
  ],
  { coverage: 'partial' },
);
const ids = (filters) => mapOf(graph, filters).objects.map(({ id }) => id);

it('lists the workloads that are not under GitOps', () => {
  expect(ids({ workloads: true, notOwners: ['flux', 'argocd'] })).toEqual([
    'Deployment.apps/shop/debug',
    'StatefulSet.apps/data/db',
  ]);
});

it('negates the filters on kind, namespace and having an owner', () => {
  expect(ids({ owned: true, notKinds: ['rs', 'pods'], notNamespaces: ['data'] })).toEqual(['Deployment.apps/shop/api']);
});

it('gives the share of each deployer, and does not call an uncaptured owner none', () => {
  expect(mapOf(graph, { summary: true }).summary.namespaces).toEqual([
    { namespace: 'data', workloads: 1, deployers: [{ system: 'unknown', workloads: 1 }] },
    {
      namespace: 'shop',
      workloads: 2,
      deployers: [
        { system: 'flux', workloads: 1 },
        { system: 'none', workloads: 1 },
      ],
    },
  ]);
});
