// What the script then does to a cluster is tested in test/live/.
import { describe, expect, it } from 'vitest';
import { planRestore } from '../../../src/analyzers/restore/plan.js';
import { claim, CLAIM, database, NAMESPACE, old, SET, statefulSet, volume, VOLUME } from '../../support/database.js';
import { cluster, minutesAgo } from '../../support/objects.js';

const namespace = old(NAMESPACE);
const released = [namespace, volume('Retain', 'Released')];

async function plan(id: string, before: object[], after?: object[], includeSecrets = false) {
  const earlier = await cluster(before);
  const { plan: answer, manifests } = planRestore(
    [earlier.node(id)],
    earlier.graph,
    after && (await cluster(after)).graph,
    { includeSecrets },
  );
  return {
    ...answer,
    order: answer.steps.map((step) => `${step.stage} ${step.id}`),
    manifestOf: (wanted: string) => manifests.get(answer.steps.find((step) => step.id === wanted)!.file),
  };
}

it.each([SET, CLAIM, VOLUME])('restores the top of the chain of %s, with its claim first', async (id) => {
  expect((await plan(id, database('Retain'), released)).order).toEqual([`claim ${CLAIM}`, `workload ${SET}`]);
});

it("keeps a claim's own annotations, and drops the binder's and its old owner", async () => {
  const annotations = {
    'pv.kubernetes.io/bind-completed': 'yes',
    'volume.kubernetes.io/selected-node': 'a',
    team: 'shop',
  };
  const { manifestOf } = await plan(
    SET,
    [namespace, statefulSet(), claim({ owners: [SET], annotations }), volume('Retain')],
    released,
  );
  expect(manifestOf(CLAIM)).toEqual({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data-db-0', namespace: 'shop', annotations: { team: 'shop' } },
    spec: { volumeName: 'pv-db' },
  });
});

describe('what a workload needs', () => {
  const [SECRET, SERVICE] = ['Secret/shop/db', 'Service/shop/db'];
  const before = [
    ...database('Retain'),
    old(SECRET, { data: { password: btoa('CANARY-password') } }),
    old(SERVICE, { spec: { selector: { app: 'db' }, clusterIP: '10.96.0.7', clusterIPs: ['10.96.0.7'] } }),
    old('ConfigMap/shop/unrelated'),
  ];
  const after = [volume('Retain', 'Released')];

  it('comes back with it, but not the rest of its Namespace', async () => {
    const { order, manifestOf } = await plan(SET, before, after);
    expect(order).toEqual([
      `container ${NAMESPACE}`,
      `claim ${CLAIM}`,
      `configuration ${SECRET}`,
      `configuration ${SERVICE}`,
      `workload ${SET}`,
    ]);
    expect(manifestOf(SERVICE)?.spec).toEqual({ selector: { app: 'db' } });
  });

  it('has secret values only when they are asked for', async () => {
    const [without, withValues] = [await plan(SET, before, after), await plan(SET, before, after, true)];
    expect([without.manifestOf(SECRET)?.data, without.steps[2].incomplete]).toEqual([{ password: '(hidden)' }, true]);
    expect([withValues.manifestOf(SECRET)?.data, withValues.steps[2].incomplete]).toEqual([
      { password: btoa('CANARY-password') },
      undefined,
    ]);
  });
});

it('lists a destroyed volume, and fills its claim from the newest snapshot', async () => {
  expect(await plan(SET, database(), [namespace])).toMatchObject({
    lost: [{ id: VOLUME, backups: [] }],
    order: [`empty ${CLAIM}`, `workload ${SET}`],
  });
  const snapshots = [60, 30].map((minutes) =>
    old(`VolumeSnapshot.snapshot.storage.k8s.io/shop/at-${minutes}`, {
      creationTimestamp: minutesAgo(minutes),
      spec: { source: { persistentVolumeClaimName: 'data-db-0' } },
      status: { readyToUse: true },
    }),
  );
  const { lost, manifestOf } = await plan(SET, database(), [namespace, ...snapshots]);
  expect(lost[0].backups).toHaveLength(2);
  expect(manifestOf(CLAIM)?.spec).toEqual({
    dataSource: { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'at-30' },
  });
});

it('leaves a pruned workload to Git, and binds its claim without the marks that would have it pruned again', async () => {
  const id = 'Application.argoproj.io/argocd/shop';
  const source = { repoURL: 'https://git.example.org/shop.git', path: 'prod' };
  const application = (resources: object[]) =>
    old(id, {
      spec: { source, destination: { server: 'https://kubernetes.default.svc' } },
      status: { resources: resources.map((each) => ({ ...each, status: 'Synced' })) },
    });
  const tracked = (type: string, name: string) => ({
    annotations: { 'argocd.argoproj.io/tracking-id': `shop:${type}:shop/${name}` },
  });
  const listed = [
    { group: 'apps', kind: 'StatefulSet', namespace: 'shop', name: 'db' },
    { kind: 'PersistentVolumeClaim', namespace: 'shop', name: 'data-db-0' },
  ];
  const before = [
    namespace,
    application(listed),
    old(SET, tracked('apps/StatefulSet', 'db')),
    claim(tracked('/PersistentVolumeClaim', 'data-db-0')),
    volume('Retain'),
  ];

  const ofSet = await plan(SET, before, [...released, application([])]);
  expect(ofSet).toMatchObject({
    order: [],
    elsewhere: [{ id, objects: [SET], remedy: expect.stringMatching(/^Revert the commit.*shop\.git, prod/) }],
  });
  const ofClaim = await plan(CLAIM, before, [...released, application([])]);
  expect(ofClaim.manifestOf(CLAIM)?.metadata).toEqual({ name: 'data-db-0', namespace: 'shop' });
});

describe('a cloud resource', () => {
  const [COMPOSITE, MANAGED] = ['XStore.example.org/store', 'Bucket.s3.aws.upbound.io/store-x7k2p'];
  const crossplane = (deletionPolicy: string) => [
    namespace,
    old(COMPOSITE, {
      finalizers: ['composite.apiextensions.crossplane.io'],
      spec: { resourceRefs: [{ apiVersion: 's3.aws.upbound.io/v1', kind: 'Bucket', name: 'store-x7k2p' }] },
    }),
    old(MANAGED, {
      owners: [COMPOSITE],
      finalizers: ['finalizer.managedresource.crossplane.io'],
      annotations: {
        'crossplane.io/external-name': 'acme-store',
        'crossplane.io/external-create-pending': minutesAgo(600),
      },
      spec: { deletionPolicy, forProvider: {} },
    }),
  ];

  it('is adopted by its external name, before the composite that would make another', async () => {
    const { order, manifestOf, lost } = await plan(MANAGED, crossplane('Orphan'), [namespace]);
    expect([order, lost]).toEqual([[`external ${MANAGED}`, `workload ${COMPOSITE}`], []]);
    expect(manifestOf(MANAGED)?.metadata).toEqual({
      name: 'store-x7k2p',
      annotations: { 'crossplane.io/external-name': 'acme-store' },
    });
  });

  it('is listed as lost if it was deleted with its object', async () => {
    expect(await plan(MANAGED, crossplane('Delete'), [namespace])).toMatchObject({
      lost: [{ id: MANAGED }],
      order: [`empty ${MANAGED}`, `workload ${COMPOSITE}`],
    });
  });

  it('of ACK gets the id that was only in its status', async () => {
    const id = 'VPC.ec2.services.k8s.aws/shop/main';
    const vpc = old(id, {
      annotations: { 'services.k8s.aws/deletion-policy': 'retain' },
      spec: {},
      status: { vpcID: 'vpc-1' },
    });
    expect((await plan(id, [namespace, vpc], [namespace])).manifestOf(id)?.metadata).toMatchObject({
      annotations: {
        'services.k8s.aws/adoption-policy': 'adopt-or-create',
        'services.k8s.aws/adoption-fields': '{"vpcID":"vpc-1"}',
      },
    });
  });
});

it('refuses an object that still exists', async () => {
  await expect(plan(SET, database(), database())).rejects.toThrow('nothing to restore');
});
