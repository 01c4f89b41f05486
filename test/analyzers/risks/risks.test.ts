import { expect, test } from 'vitest';
import { risksOf } from '../../../src/analyzers/risks/index.js';
import { buildGraph, impactOf, load } from '../../../src/index.js';
import { risksCsv } from '../../../src/reporters/risks.js';
import { flux, manifest, writeTree } from '../../manifests/support.js';
import { capture, fluxLabels, stored, volumeClaim } from '../diff/support.js';

const bound = (name: string, policy: string, metadata = {}) => [
  volumeClaim(`web/${name}`, { volumeName: name }, metadata),
  manifest('v1', 'PersistentVolume', name, {
    spec: { persistentVolumeReclaimPolicy: policy, capacity: { storage: '5Gi' }, claimRef: { namespace: 'web', name } },
  }),
];
const snapshot = (name: string, claim: string, creationTime: string, readyToUse = true) =>
  manifest('snapshot.storage.k8s.io/v1', 'VolumeSnapshot', `web/${name}`, {
    spec: { source: { persistentVolumeClaimName: claim } },
    status: { readyToUse, creationTime },
  });
const bucket = (name: string, deletionPolicy: string) =>
  stored(manifest('s3.aws.upbound.io/v1beta1', 'Bucket', name, { spec: { forProvider: {}, deletionPolicy } }), {
    finalizers: ['finalizer.managedresource.crossplane.io'],
  });
const deployer = stored(flux('web', './web'), { finalizers: ['finalizers.fluxcd.io'] });
const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/web';

const open = async (objects: object[]) => buildGraph(await load([writeTree({ 'cluster.yaml': capture(objects) })]));

test('lists the deletions that destroy each volume, and puts the unprotected and never backed up first', async () => {
  const protectedFromPruning = {
    ...fluxLabels('web'),
    annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' },
  };
  const { risks } = risksOf(
    await open([
      manifest('v1', 'Namespace', 'web'),
      deployer,
      ...bound('archive', 'Retain'),
      ...bound('backed-up', 'Delete'),
      ...bound('kept', 'Delete', protectedFromPruning),
      ...bound('pruned', 'Delete', fluxLabels('web')),
      snapshot('old', 'backed-up', '2026-01-01T00:00:00Z'),
      snapshot('new', 'backed-up', '2026-02-01T00:00:00Z'),
      snapshot('failed', 'backed-up', '2026-03-01T00:00:00Z', false),
    ]),
  );
  const itself = (name: string) => [`PersistentVolume/${name}`, `PersistentVolumeClaim/web/${name}`];
  expect(risks).toMatchObject([
    {
      id: 'PersistentVolumeClaim/web/pruned',
      size: '5Gi',
      destroyedBy: [...itself('pruned'), KUSTOMIZATION, 'Namespace/web'],
    },
    {
      id: 'PersistentVolumeClaim/web/kept',
      destroyedBy: [...itself('kept'), 'Namespace/web'],
      protections: [{ from: KUSTOMIZATION }],
    },
    {
      id: 'PersistentVolumeClaim/web/backed-up',
      backedUp: 'yes',
      backup: { id: 'VolumeSnapshot.snapshot.storage.k8s.io/web/new' },
    },
    {
      id: 'PersistentVolumeClaim/web/archive',
      destroyedBy: [],
      protections: [{ because: 'its reclaim policy is Retain' }],
    },
  ]);
});

test('does not call a volume never backed up when backups were not captured', async () => {
  const { risks, caveats } = risksOf(await open(bound('data', 'Delete')));
  expect(risks).toMatchObject([{ backedUp: 'unknown', backup: null }]);
  expect(caveats).toContainEqual(expect.stringContaining('may have a backup'));
});

test('lists an external resource whether or not its policy keeps it', async () => {
  const { risks } = risksOf(await open([bucket('kept', 'Orphan'), bucket('lost', 'Delete')]));
  expect(risks).toMatchObject([
    { type: 'external', destroyedBy: ['Bucket.s3.aws.upbound.io/lost'] },
    {
      id: 'Bucket.s3.aws.upbound.io/kept',
      destroyedBy: [],
      protections: [{ because: expect.stringContaining('Orphan') }],
    },
  ]);
});

test('names exactly the objects for which impact reports a loss', async () => {
  const graph = buildGraph(await load(['samples/incident.yaml']));
  const destroyers = new Set(risksOf(graph).risks.flatMap(({ destroyedBy }) => destroyedBy));
  const destroying = graph.index.objects.filter((node) => {
    const { effects, deferred } = impactOf(graph, [{ node }]);
    return deferred.length > 0 || effects.some(({ loss }) => loss);
  });
  expect(destroying.length).toBeGreaterThan(10);
  expect([...destroyers].sort()).toEqual(destroying.map(({ id }) => id).sort());
});

test('has a row of CSV for each entry, with a column for the cluster of a fleet', async () => {
  const { risks } = risksOf(await open(bound('data', 'Retain')));
  const [header, row] = risksCsv({ risks: risks.map((risk) => ({ ...risk, cluster: '=east' })), clusters: [] });
  expect(header).toMatch(/^cluster,id,type,/);
  expect(row).toMatch(/^'=east,PersistentVolumeClaim\/web\/data,volume,.*,5Gi,,true,,/);
});
