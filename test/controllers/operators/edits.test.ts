// What each operator does with an edit comes from the source that its definition cites.
import { describe, expect, it } from 'vitest';
import { diffFiles, stored } from '../../analyzers/diff/support.js';
import { manifest } from '../../manifests/support.js';

async function judge(before: object | undefined, after: object, live?: object[], others: object[] = []) {
  const files = (object?: object) => ({
    'all.yaml': [manifest('v1', 'ConfigMap', 'apps/other'), ...others, object ?? []].flat(),
  });
  const { findings } = await diffFiles(files(before), files(after), live);
  return findings.map(({ rule, message }) => `${rule}: ${message.split(':')[0]}`);
}

describe('a JBOD volume of Strimzi', () => {
  const pool = (...volumes: object[]) =>
    manifest('kafka.strimzi.io/v1', 'KafkaNodePool', 'apps/brokers', { spec: { storage: { type: 'jbod', volumes } } });
  const first = { id: 0, deleteClaim: true };

  it('is destroyed when it leaves the list', async () => {
    expect(await judge(pool(first, { id: 1, deleteClaim: true }), pool(first))).toEqual([
      'merge-destroys-data: The merge destroys the data of volume 1 on every broker of KafkaNodePool brokers',
    ]);
  });

  it('stays without deleteClaim, or when only that is switched off', async () => {
    expect(await judge(pool(first, { id: 1 }), pool(first))).toEqual([]);
    expect(await judge(pool(first), pool({ id: 0, deleteClaim: false }))).toEqual([]);
  });
});

describe('a worker pool of a Cluster API topology', () => {
  const cluster = (...names: string[]) =>
    manifest('cluster.x-k8s.io/v1beta2', 'Cluster', 'apps/edge', {
      spec: { topology: { workers: { machineDeployments: names.map((name) => ({ name })) } } },
    });

  it('is destroyed when it leaves the list, but not when the list is reordered', async () => {
    expect(await judge(cluster('a', 'b'), cluster('a'))).toEqual([
      'merge-destroys-data: The merge destroys the machines of worker pool b in cluster edge',
    ]);
    expect(await judge(cluster('a', 'b'), cluster('b', 'a'))).toEqual([]);
  });

  it('is followed into the capture', async () => {
    const labels = { 'cluster.x-k8s.io/cluster-name': 'edge', 'topology.cluster.x-k8s.io/deployment-name': 'b' };
    const pool = stored(manifest('cluster.x-k8s.io/v1beta2', 'MachineDeployment', 'apps/edge-b'), { labels });
    const { gone } = await diffFiles({ 'a.yaml': cluster('a', 'b') }, { 'a.yaml': cluster('a') }, [
      cluster('a', 'b'),
      pool,
    ]);
    expect(gone).toEqual(['deleted MachineDeployment/apps/edge-b']);
  });
});

describe('an entry of a PushSecret', () => {
  const push = (deletionPolicy: string, ...keys: string[]) =>
    manifest('external-secrets.io/v1alpha1', 'PushSecret', 'apps/keys', {
      spec: { deletionPolicy, data: keys.map((remoteKey) => ({ match: { remoteRef: { remoteKey } } })) },
    });

  it('is deleted in the provider if the new policy says so', async () => {
    expect(await judge(push('Delete', 'a', 'b'), push('Delete', 'a'))).toEqual([
      'merge-destroys-data: The merge destroys the secret b in the provider',
    ]);
    expect(await judge(push('Delete', 'a', 'b'), push('None', 'a'))).toEqual([]);
  });
});

it.each([
  ['absent', ['merge-destroys-data: The merge destroys the PostgreSQL database orders']],
  ['present', []],
])('a CloudNativePG Database that gains ensure: %s', async (ensure, found) => {
  const database = (more = {}) =>
    manifest('postgresql.cnpg.io/v1', 'Database', 'apps/db', { spec: { name: 'orders', ...more } });
  expect(await judge(database(), database({ ensure }))).toEqual(found);
});

describe('the scheme of an AWS load balancer', () => {
  const ingress = (scheme?: string) =>
    stored(manifest('networking.k8s.io/v1', 'Ingress', 'apps/web'), {
      annotations: { 'alb.ingress.kubernetes.io/scheme': scheme, team: 'web' },
    });

  it.each([
    ['internal', 'internet-facing', 1],
    [undefined, 'internet-facing', 1],
    ['internet-facing', undefined, 1],
    [undefined, 'internal', 0],
  ])('from %s to %s replaces %i', async (from, to, losses) => {
    expect(await judge(ingress(from), ingress(to))).toHaveLength(losses);
  });
});

describe('a Secret that exists', () => {
  const secret = manifest('v1', 'Secret', 'apps/keys', { data: { a: 'YQ==' } });
  const external = (creationPolicy: string, refreshInterval = '1h') =>
    manifest('external-secrets.io/v1', 'ExternalSecret', 'apps/keys', {
      spec: { refreshInterval, target: { creationPolicy } },
    });
  const WARNING = ['merge-overwrites: The merge overwrites Secret apps/keys, which exists already'];

  it('is overwritten by a new ExternalSecret, or by one that stops merging', async () => {
    expect(await judge(undefined, external('Owner'), [secret])).toEqual(WARNING);
    expect(await judge(external('Merge'), external('Owner'), [secret, external('Merge')])).toEqual(WARNING);
  });

  it('is not news if the ExternalSecret wrote it before, or replaces its manifest', async () => {
    expect(await judge(external('Owner'), external('Owner', '5m'), [secret, external('Owner')])).toEqual([]);
    expect(await judge(secret, external('Owner'), [secret])).toEqual([]);
  });
});

describe('the claim template of Prometheus', () => {
  const prometheus = (storage: string, whenDeleted?: string, retention = '10d') =>
    manifest('monitoring.coreos.com/v1', 'Prometheus', 'apps/main', {
      spec: {
        retention,
        persistentVolumeClaimRetentionPolicy: { whenDeleted },
        storage: { volumeClaimTemplate: { spec: { resources: { requests: { storage } } } } },
      },
    });

  it('cannot grow without a new StatefulSet, which takes the claims under whenDeleted: Delete', async () => {
    expect(await judge(prometheus('10Gi', 'Delete'), prometheus('20Gi', 'Delete'))).toEqual([
      'merge-destroys-data: The merge destroys the stored data of Prometheus main',
    ]);
  });

  it('follows the policy that was in force before the merge', async () => {
    expect(await judge(prometheus('10Gi', 'Delete'), prometheus('20Gi', 'Retain'))).toHaveLength(1);
    expect(await judge(prometheus('10Gi', 'Retain'), prometheus('20Gi', 'Delete'))).toEqual([]);
  });

  it('keeps its data by default, and when something else changes', async () => {
    expect(await judge(prometheus('10Gi'), prometheus('20Gi'))).toEqual([]);
    expect(await judge(prometheus('10Gi', 'Delete'), prometheus('10Gi', 'Delete', '30d'))).toEqual([]);
  });
});

describe("a backup repository of Percona's PostgreSQL", () => {
  const database = (...repos: object[]) =>
    manifest('pgv2.percona.com/v2', 'PerconaPGCluster', 'apps/db', { spec: { backups: { pgbackrest: { repos } } } });
  const onVolume = { name: 'repo1', volume: { volumeClaimSpec: {} } };
  const inBucket = { name: 'repo2', s3: { bucket: 'backups' } };

  it('loses its volume when it leaves the list', async () => {
    expect(await judge(database(onVolume, inBucket), database(inBucket))).toEqual([
      'merge-destroys-data: The merge destroys the backups in repo1 of PerconaPGCluster db',
    ]);
  });

  it('loses nothing in object storage', async () => {
    expect(await judge(database(onVolume, inBucket), database(onVolume))).toEqual([]);
  });
});

describe('the type of a Service', () => {
  const service = (type?: string) => manifest('v1', 'Service', 'apps/web', { spec: { type } });

  it.each([
    ['LoadBalancer', 'ClusterIP', ['merge-risks-data']],
    ['LoadBalancer', undefined, ['merge-risks-data']],
    ['NodePort', 'LoadBalancer', []],
  ])('from %s to %s gives %j', async (from, to, rules) => {
    expect((await judge(service(from), service(to))).map((finding) => finding.split(':')[0])).toEqual(rules);
  });
});
