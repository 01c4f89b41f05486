// The outcomes here were recorded against the real controllers, except where a test names its source.
import { describe, expect, it } from 'vitest';
import { cluster, minutesAgo, object, reference } from '../../../support/objects.js';
import { boundClaim, controller, lostWith, lostWithManifest } from '../support.js';

const WEBHOOK = 'ValidatingWebhookConfiguration.admissionregistration.k8s.io/operator';
const webhook = object(WEBHOOK, {
  webhooks: [{ rules: [{ operations: ['DELETE'], apiGroups: ['*'], resources: ['*'] }] }],
});

describe('cluster-api', () => {
  const id = (kind: string, name: string) => `${kind}.cluster.x-k8s.io/sites/${name}`;
  const [CLUSTER, POOL, SET] = [id('Cluster', 'edge'), id('MachineDeployment', 'pool'), id('MachineSet', 'pool-a')];
  const [WORKER, MASTER] = [id('Machine', 'worker'), id('Machine', 'master')];
  const PLANE = id('KubeadmControlPlane.controlplane', 'plane');
  const HOOK = 'pre-terminate.delete.hook.machine.cluster.x-k8s.io';
  const labels = { 'cluster.x-k8s.io/cluster-name': 'edge' };
  const spec = { clusterName: 'edge' };
  const machine = (name: string, owner: string, fields: object) => [
    object(id('Machine', name), {
      owners: [reference(owner)],
      finalizers: ['machine.cluster.x-k8s.io'],
      spec: { ...spec, infrastructureRef: { apiGroup: 'infrastructure.cluster.x-k8s.io', kind: 'MetalMachine', name } },
      status: { nodeRef: { name } },
      ...fields,
    }),
    object(id('MetalMachine.infrastructure', name), {
      finalizers: ['metalmachine.infrastructure.cluster.x-k8s.io'],
      spec: { providerID: `metal://${name}` },
    }),
  ];
  const objects = (worker: object = {}) => [
    object('Namespace/sites'),
    object(CLUSTER, {
      finalizers: ['cluster.cluster.x-k8s.io'],
      spec: {
        controlPlaneRef: { apiGroup: 'controlplane.cluster.x-k8s.io', kind: 'KubeadmControlPlane', name: 'plane' },
      },
    }),
    object(PLANE, { labels, finalizers: ['kubeadm.controlplane.cluster.x-k8s.io'] }),
    object(POOL, { spec, finalizers: ['cluster.x-k8s.io/machinedeployment'] }),
    object(SET, { spec, owners: [reference(POOL)], finalizers: ['cluster.x-k8s.io/machineset'] }),
    ...machine('worker', SET, worker),
    ...machine('master', PLANE, {
      labels: { 'cluster.x-k8s.io/control-plane': '' },
      annotations: { [`${HOOK}/kcp-cleanup`]: '' },
    }),
  ];
  const hooked = { annotations: { [`${HOOK}/wipe`]: 'storage' } };

  it('destroys the machines of a pool that is deleted with the orphan policy', async () => {
    const { effects } = (await cluster(objects())).impact(POOL, 'orphan');
    expect(effects.flatMap(({ lost }) => lost ?? [])).toEqual(['the instance metal://worker']);
  });

  it('holds a cluster at a pre-terminate hook, before the control plane is touched', async () => {
    const { effects, impact } = await cluster(objects(hooked));
    expect(effects(CLUSTER)).toEqual({ [CLUSTER]: 'stuck', [POOL]: 'stuck', [SET]: 'stuck', [WORKER]: 'stuck' });
    expect(impact(CLUSTER).deferred).toHaveLength(2);
    expect(impact(WORKER).effects[0].remedy).toContain(`${HOOK}/wipe-`);
  });

  it("does not take the control plane's own hook for a hold", async () => {
    expect((await cluster(objects())).effects(MASTER)[MASTER]).toBe('deleted');
    expect(await lostWith(CLUSTER, objects())).toHaveLength(2);
  });

  it('keeps a control plane while the cluster has workers', async () => {
    expect((await cluster(objects())).effects(PLANE)).toEqual({ [PLANE]: 'stuck' });
  });

  // reconcileDelete in kubeadmcontrolplane_controller.go
  it('holds the machines of a control plane that is deleted together with a worker that hangs', async () => {
    expect((await cluster(objects(hooked))).effects('Namespace/sites')[MASTER]).toBe('stuck');
    expect((await cluster(objects())).effects('Namespace/sites')[MASTER]).toBe('deleted');
  });

  // isDeleteNodeAllowed in machine_controller.go
  it('waits for a pre-drain hook only while the cluster stays', async () => {
    const annotations = { 'pre-drain.delete.hook.machine.cluster.x-k8s.io/move': '' };
    const { effects } = await cluster(objects({ annotations }));
    expect(effects(WORKER)[WORKER]).toBe('stuck');
    expect(effects(CLUSTER)[WORKER]).toBe('deleted');
  });

  it('names a hook that holds a deletion as its one cause', async () => {
    const terminating = objects({ ...hooked, deletionTimestamp: minutesAgo(9) });
    const { findings, impact } = await cluster(terminating);
    expect(findings()).toEqual([`error pending-destruction ${WORKER}`]);
    // The machine was Terminating before, so the deletion that waits for it gives the reason.
    expect(impact(SET).effects).toMatchObject([{ id: SET, because: expect.stringContaining('pre-terminate hook') }]);
  });

  it('destroys the cluster of a managed control plane', async () => {
    expect(await lostWithManifest(id('AWSManagedControlPlane.controlplane', 'eks'))).toEqual(['external']);
  });
});

describe('karpenter', () => {
  const [NODE, CLAIM] = ['Node/spot', 'NodeClaim.karpenter.sh/spot'];
  const finalizers = ['karpenter.sh/termination'];
  const objects = (phase: string, spec = {}) => [
    object(CLAIM, { finalizers, spec, status: { providerID: 'aws:///i-1' } }),
    object(NODE, { finalizers, owners: [reference(CLAIM)], spec: { providerID: 'aws:///i-1' } }),
    object('Pod/ml/train', {
      annotations: { 'karpenter.sh/do-not-disrupt': 'true' },
      spec: { nodeName: 'spot' },
      status: { phase },
    }),
  ];

  it.each([NODE, CLAIM])('holds both objects for a Pod that may not be disrupted, when %s is deleted', async (id) => {
    expect((await cluster(objects('Running'))).effects(id)).toEqual({ [NODE]: 'stuck', [CLAIM]: 'stuck' });
  });

  // Drain in terminator.go
  it('does not wait for a Pod that has finished, or past a grace period', async () => {
    expect(await lostWith(NODE, objects('Succeeded'))).toHaveLength(1);
    expect(await lostWith(NODE, objects('Running', { terminationGracePeriod: '1h' }))).toHaveLength(1);
  });
});

describe('csi-snapshots', () => {
  const SNAPSHOT = 'VolumeSnapshot.snapshot.storage.k8s.io/shop/monday';
  const CONTENT = 'VolumeSnapshotContent.snapshot.storage.k8s.io/content';
  const objects = (sidecars: number, uid?: string) => [
    controller('csi/disk', 'sig-storage/csi-snapshotter:v8.6.0', {}, sidecars),
    object(SNAPSHOT, {
      finalizers: ['snapshot.storage.kubernetes.io/volumesnapshot-bound-protection'],
      status: { boundVolumeSnapshotContentName: 'content' },
    }),
    object(CONTENT, {
      finalizers: ['snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection'],
      spec: { deletionPolicy: 'Delete', volumeSnapshotRef: { namespace: 'shop', name: 'monday', uid } },
    }),
  ];

  it('holds a bound content until its snapshot is deleted', async () => {
    const { effects } = await cluster(objects(1, 'u1'));
    expect(effects(CONTENT)).toEqual({ [CONTENT]: 'stuck' });
    expect(effects(SNAPSHOT)).toEqual({ [SNAPSHOT]: 'deleted', [CONTENT]: 'deleted volume' });
    expect((await cluster(objects(1))).effects(CONTENT)).toEqual({ [CONTENT]: 'deleted volume' });
  });

  it.each([
    ['Pending', { [SNAPSHOT]: 'stuck' }],
    ['Bound', { [SNAPSHOT]: 'deleted', [CONTENT]: 'deleted volume' }],
  ])('deletes a snapshot only when no claim waits for it: %s', async (phase, expected) => {
    const restored = object('PersistentVolumeClaim/shop/restored', {
      spec: { dataSource: { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'monday' } },
      status: { phase },
    });
    expect((await cluster([...objects(1, 'u1'), restored])).effects(SNAPSHOT)).toEqual(expected);
  });

  it("holds both while the driver's sidecar is down", async () => {
    expect((await cluster(objects(0, 'u1'))).effects(SNAPSHOT)).toEqual({ [SNAPSHOT]: 'stuck', [CONTENT]: 'stuck' });
  });
});

describe('capsule', () => {
  const [TENANT, BINDING] = ['Tenant.capsule.clastix.io/oil', 'RoleBinding.rbac.authorization.k8s.io/oil-prod/admin'];
  const objects = (preventDeletion: boolean) => [
    webhook,
    object(TENANT, { finalizers: ['controller.projectcapsule.dev/finalize'], spec: { preventDeletion } }),
    object('Namespace/oil-prod', { owners: [reference(TENANT, {})] }),
    object(BINDING, { labels: { 'projectcapsule.dev/managed-by': 'controller' }, owners: [reference(TENANT)] }),
    ...boundClaim('oil-prod/data'),
  ];

  it.each([undefined, 'foreground', 'orphan'] as const)('deletes the Namespaces with cascade %s', async (cascade) => {
    const effects = (await cluster(objects(false))).effects(TENANT, cascade);
    expect(effects).toMatchObject({
      [TENANT]: 'deleted',
      [BINDING]: 'deleted',
      'PersistentVolume/pv-data': 'deleted volume',
    });
  });

  it('refuses a protected tenant, and an object that it manages', async () => {
    const { effects } = await cluster(objects(true));
    expect(effects(TENANT)).toEqual({ [TENANT]: 'refused' });
    expect(effects(BINDING)).toEqual({ [BINDING]: 'refused' });
  });

  it('refuses nothing once its webhook is gone', async () => {
    expect(await lostWith(TENANT, objects(true).slice(1))).toHaveLength(1);
    expect((await cluster(objects(true))).effects([WEBHOOK, TENANT])[TENANT]).toBe('deleted');
  });
});

describe('mariadb', () => {
  const [SERVER, DATABASE] = ['MariaDB.k8s.mariadb.com/crm/db', 'Database.k8s.mariadb.com/crm/leads'];
  const database = (spec = {}, more = {}) =>
    object(DATABASE, {
      finalizers: ['database.k8s.mariadb.com/finalizer'],
      spec: { mariaDbRef: { name: 'db' }, ...spec },
      ...more,
    });
  const server = (status = 'True') => object(SERVER, { status: { conditions: [{ type: 'Ready', status }] } });

  it('drops a database unless its policy is Skip', async () => {
    expect(await lostWith(DATABASE, [server(), database()])).toEqual(['the database leads']);
    expect(await lostWith(DATABASE, [server(), database({ cleanupPolicy: 'Skip' })])).toEqual([]);
  });

  // Finalize in pkg/controller/sql/finalizer.go
  it('drops nothing once the server is gone, and waits for one that is down', async () => {
    expect(await lostWith(DATABASE, [database()])).toEqual([]);
    expect(await lostWith(SERVER, [server(), database({}, { owners: [reference(SERVER)] })])).toEqual([]);
    expect((await cluster([server('False'), database()])).effects(DATABASE)).toEqual({ [DATABASE]: 'stuck' });
  });

  it('counts the loss when the two are deleted together, because they race', async () => {
    expect((await cluster([server(), database()])).effects([SERVER, DATABASE])[DATABASE]).toBe('deleted external');
  });
});

describe('rook-ceph, from its source', () => {
  const CLUSTER = 'CephCluster.ceph.rook.io/rook/ceph';
  const volume = object('PersistentVolume/rbd', { spec: { csi: { volumeAttributes: { clusterID: 'rook' } } } });

  it.each([
    [{}, volume, 'stuck'],
    [{ cleanupPolicy: { allowUninstallWithVolumes: true } }, volume, 'deleted'],
    [{}, object('CephObjectStoreUser.ceph.rook.io/rook/app'), 'stuck'],
  ])('waits for what uses the cluster: %j', async (spec, user, effect) => {
    const ceph = object(CLUSTER, { finalizers: ['cephcluster.ceph.rook.io'], spec });
    expect((await cluster([ceph, user])).effects(CLUSTER)[CLUSTER]).toBe(effect);
  });
});

describe('longhorn, from its source', () => {
  const [VOLUME, REPLICA] = ['Volume.longhorn.io/longhorn/pv-1', 'Replica.longhorn.io/longhorn/a'];
  const replica = (name: string, more = {}) =>
    object(`Replica.longhorn.io/longhorn/${name}`, {
      spec: { volumeName: 'pv-1', healthyAt: minutesAgo(60), ...more },
    });
  const volume = object(VOLUME, { finalizers: ['longhorn.io'], spec: { numberOfReplicas: 3 } });

  it.each([
    ['True', 'other', 'refused'],
    ['False', 'worker', 'refused'],
    ['False', 'other', 'deleted'],
  ])('with Ready %s and a replica on %s, the Node of worker is %s', async (status, nodeID, effect) => {
    const NODE = 'Node.longhorn.io/longhorn/worker';
    const node = object(NODE, { status: { conditions: [{ type: 'Ready', status }] } });
    expect((await cluster([webhook, node, replica('a', { nodeID })])).effects(NODE)).toEqual({ [NODE]: effect });
  });

  it('refuses to delete the last healthy replica, unless its volume goes', async () => {
    const { effects } = await cluster([webhook, volume, replica('a'), replica('b', { failedAt: minutesAgo(5) })]);
    expect(effects(REPLICA)).toEqual({ [REPLICA]: 'refused' });
    expect(effects(VOLUME)[REPLICA]).toBe('deleted');
    expect((await cluster([webhook, volume, replica('a'), replica('b')])).effects(REPLICA)).toEqual({
      [REPLICA]: 'deleted',
    });
  });
});

describe('external-secrets, from its source', () => {
  const [STORE, PUSH] = ['SecretStore.external-secrets.io/shop/vault', 'PushSecret.external-secrets.io/shop/key'];
  const objects = (finalizers: string[]) => [
    object('Namespace/shop'),
    object(STORE, { finalizers }),
    object(PUSH, {
      finalizers: ['pushsecret.externalsecrets.io/finalizer'],
      spec: { deletionPolicy: 'Delete', secretStoreRefs: [{ name: 'vault' }] },
    }),
  ];

  it('hangs a Namespace whose store goes before its PushSecret, unless the store waits', async () => {
    expect((await cluster(objects([]))).effects('Namespace/shop')[PUSH]).toBe('stuck');
    const waiting = await cluster(objects(['secretstore.externalsecrets.io/finalizer']));
    expect(waiting.effects('Namespace/shop')).toMatchObject({ [PUSH]: 'deleted external', [STORE]: 'deleted' });
  });
});
