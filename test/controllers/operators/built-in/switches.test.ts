// One row for each switch that decides a loss or a pause. The values come from the source that each definition cites.
import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { healthOf, isPaused, lostWith, lostWithManifest } from '../support.js';

const FORCED = { annotations: { 'rook.io/force-deletion': 'true' } };

describe('what the removal of a manifest destroys', () => {
  it.each([
    ['CephCluster.ceph.rook.io', { spec: { storage: { storageClassDeviceSets: [{ name: 'osd' }] } } }, ['volume']],
    ['CephFilesystem.ceph.rook.io', { spec: { preservePoolsOnDelete: true } }, ['volume']],
    ['CephObjectZone.ceph.rook.io', { spec: { preservePoolsOnDelete: false } }, ['volume']],
    ['CephObjectZone.ceph.rook.io', {}, []],
    ['CephFilesystemSubVolumeGroup.ceph.rook.io', FORCED, ['volume']],
    ['CephBlockPoolRadosNamespace.ceph.rook.io', FORCED, ['volume']],
    ['CephBlockPoolRadosNamespace.ceph.rook.io', {}, []],
    ['CephObjectStoreAccount.ceph.rook.io', FORCED, ['external']],
    ['Kafka.kafka.strimzi.io', { spec: { zookeeper: { storage: { deleteClaim: true } } } }, ['volume']],
    ['ClusterPushSecret.external-secrets.io', { spec: { pushSecretSpec: { deletionPolicy: 'Delete' } } }, ['external']],
    ['ClusterPushSecret.external-secrets.io', { spec: { pushSecretSpec: {} } }, []],
    ['SystemBackup.longhorn.io', {}, ['external']],
    ['BackupBackingImage.longhorn.io', {}, ['external']],
    ['BackingImage.longhorn.io', { spec: { sourceType: 'upload' } }, ['volume']],
    ['BackingImage.longhorn.io', { spec: { sourceType: 'download' } }, []],
    ['User.dbforpostgresql.azure.com', { apiVersion: 'dbforpostgresql.azure.com/v1' }, ['external']],
    ['PerconaServerMongoDBBackup.psmdb.percona.com', { finalizers: ['delete-backup'] }, ['external']],
    ['GlobalAccelerator.aga.k8s.aws', {}, ['external']],
    ['RabbitmqCluster.rabbitmq.com', {}, ['volume']],
    ['RabbitmqCluster.rabbitmq.com', { spec: { persistence: { storage: '0' } } }, []],
    ['MariaDB.k8s.mariadb.com', { spec: { storage: { pvcRetentionPolicy: { whenDeleted: 'Delete' } } } }, ['volume']],
    ['MariaDB.k8s.mariadb.com', { spec: { storage: { size: '1Gi' } } }, []],
    ['ObjectBucketClaim.objectbucket.io', {}, ['external']],
    ['Tenant.capsule.clastix.io', {}, ['maybe']],
    ['Backup.velero.io', {}, []],
  ])('%s with %j: %j', async (type, fields, lost) => {
    expect(await lostWithManifest(`${type}/apps/one`, fields)).toEqual(lost);
  });
});

describe('an ObjectBucketClaim', () => {
  it.each([
    [{ reclaimPolicy: 'Delete' }, ['the bucket photos']],
    [{ reclaimPolicy: 'Retain' }, []],
    [{ reclaimPolicy: 'Delete', parameters: { bucketName: 'photos' } }, []],
  ])('of a class with %j loses %j', async (fields, lost) => {
    const id = 'ObjectBucketClaim.objectbucket.io/apps/photos';
    const spec = { storageClassName: 'buckets', bucketName: 'photos' };
    const claim = object(id, { finalizers: ['objectbucket.io/finalizer'], spec });
    expect(await lostWith(id, [claim, object('StorageClass.storage.k8s.io/buckets', fields)])).toEqual(lost);
  });
});

describe('finalizers that destroy nothing', () => {
  it.each([
    ['Namespace/apps', 'externalsecrets.external-secrets.io/ces-keys'],
    ['LoadBalancerConfiguration.gateway.k8s.aws/apps/one', 'gateway.k8s.aws/loadbalancerconfigurations'],
    ['Restore.velero.io/velero/one', 'restores.velero.io/external-resources-finalizer'],
    ['User.k8s.mariadb.com/apps/one', 'user.k8s.mariadb.com/finalizer'],
  ])('%s with %s', async (id, finalizer) => {
    expect(await lostWith(id, [object(id, { finalizers: [finalizer] })])).toEqual([]);
  });
});

describe('pauses', () => {
  const annotated = (key: string, value: string) => ({ annotations: { [key]: value } });

  it.each([
    ['Kibana.kibana.k8s.elastic.co', annotated('eck.k8s.elastic.co/pause-orchestration', 'true'), true],
    ['Kibana.kibana.k8s.elastic.co', annotated('eck.k8s.elastic.co/pause-orchestration', 'false'), false],
    ['ScaledObject.keda.sh', annotated('autoscaling.keda.sh/paused', '1'), true],
    ['ScaledObject.keda.sh', annotated('autoscaling.keda.sh/paused', '0'), false],
    ['ScaledObject.keda.sh', annotated('autoscaling.keda.sh/paused-scale-in', 'true'), true],
    ['ScaledObject.keda.sh', annotated('autoscaling.keda.sh/paused-scale-out', 'yes'), true],
    ['Machine.machine.openshift.io', { status: { authoritativeAPI: 'Migrating' } }, true],
    ['Machine.machine.openshift.io', { status: { authoritativeAPI: 'MachineAPI' } }, false],
    ['RabbitmqCluster.rabbitmq.com', { labels: { 'rabbitmq.com/pauseReconciliation': 'true' } }, true],
    ['MariaDB.k8s.mariadb.com', { spec: { suspend: true } }, true],
    ['Schedule.velero.io', { spec: { paused: true } }, true],
  ])('%s with %j: %s', async (type, fields, paused) => {
    expect(await isPaused(`${type}/apps/one`, fields)).toBe(paused);
  });

  it.each([
    ['namespaced', 'stuck'],
    ['cluster', 'deleted external'],
  ])("in %s mode, a paused context leaves Config Connector's resource %s", async (mode, effect) => {
    const [id, core] = ['StorageBucket.storage.cnrm.cloud.google.com/apps/one', 'core.cnrm.cloud.google.com'];
    const { effects } = await cluster([
      object(id, { finalizers: ['cnrm.cloud.google.com/finalizer'] }),
      object(`ConfigConnector.${core}/configconnector.${core}`, { spec: { mode } }),
      object(`ConfigConnectorContext.${core}/apps/configconnectorcontext.${core}`, {
        spec: { actuationMode: 'Paused' },
      }),
    ]);
    expect(effects(id)[id]).toBe(effect);
  });
});

it('calls a Velero storage location that cannot be reached degraded', async () => {
  const status = { phase: 'Unavailable', message: 'access denied' };
  const health = await healthOf('BackupStorageLocation.velero.io/velero/default', { status });
  expect(health).toMatchObject({ status: 'degraded', message: 'access denied' });
});
