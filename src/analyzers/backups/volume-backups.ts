// Which snapshots and backups hold the data of a volume.
import { claimRefOf } from '../../controllers/kubernetes/volume-binding.js';
import { veleroBackupsOf } from '../../controllers/shared/velero-backups.js';
import type { Graph } from '../../graph/graph.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof, toEvidence, type Evidence } from '../../model/evidence.js';
import { getBoolean, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { compareText, groupBy } from '../../model/order.js';
import { parseTime } from '../../model/time.js';

export interface VolumeBackup {
  /** A VolumeSnapshot, a VolumeSnapshotContent whose VolumeSnapshot is gone, or a Velero Backup. */
  id: string;
  type: 'snapshot' | 'backup';
  /** When the data was copied. */
  time: string | null;
  /** False for a backup that selects the claim, when nothing in the input shows that this volume was copied. */
  confirmed: boolean;
  /** The snapshot's name in the storage system. */
  handle?: string;
  /** A command that shows what a backup holds. */
  command?: string;
  evidence: Evidence;
}

export const SNAPSHOT = 'VolumeSnapshot.snapshot.storage.k8s.io';
const CONTENT = 'VolumeSnapshotContent.snapshot.storage.k8s.io';

/**
 * Newest first. `object` is a PersistentVolume or a claim of `graph`. The copies are looked for in `holder`, which can
 * be a later capture in which the volume is gone.
 */
export function backupsOf(object: Resource, graph: Graph, holder: Graph = graph): VolumeBackup[] {
  const { claim, volume } = bindingOf(object, graph.index);
  const backups = (claim ? veleroBackupsOf(claim, holder.index) : []).map(
    ({ backup, time, confirmed, command, proof: says }): VolumeBackup => ({
      id: backup.id,
      type: 'backup',
      time: time ?? null,
      confirmed,
      command,
      evidence: toEvidence(says),
    }),
  );
  return [...snapshotsOf(claim, volume, holder.index), ...backups].sort(
    (a, b) => compareText(b.time ?? '', a.time ?? '') || compareText(a.id, b.id),
  );
}

/** A claim and the volume that it is bound to, from either of the two. */
export function bindingOf(object: Resource, index: Index): { claim?: Resource; volume?: Resource } {
  const volumeNameOf = (claim: Resource | undefined): string => getString(claim?.body, 'spec', 'volumeName') ?? '';
  if (object.type === 'PersistentVolumeClaim')
    return { claim: object, volume: index.find(refTo('PersistentVolume', '', volumeNameOf(object))) };
  if (object.type !== 'PersistentVolume') return {};
  const claim = index.find(claimRefOf(object));
  return { claim: volumeNameOf(claim) === object.name ? claim : undefined, volume: object };
}

const readySnapshots = memoized((index: Index) => {
  const ready = (type: string): Resource[] =>
    index.ofType(type).filter(({ body, deletedAt }) => getBoolean(body, 'status', 'readyToUse') && !deletedAt);
  return {
    byClaim: groupBy(
      ready(SNAPSHOT),
      ({ namespace, body }) => `${namespace}/${getString(body, 'spec', 'source', 'persistentVolumeClaimName') ?? ''}`,
    ),
    byHandle: groupBy(ready(CONTENT), ({ body }) => getString(body, 'spec', 'source', 'volumeHandle')),
  };
});

function snapshotsOf(claim: Resource | undefined, volume: Resource | undefined, index: Index): VolumeBackup[] {
  const { byClaim, byHandle } = readySnapshots(index);
  const handle = getString(volume?.body, 'spec', 'csi', 'volumeHandle');
  const contentOf = ({ body }: Resource): Resource | undefined =>
    index.find(refTo(CONTENT, '', getString(body, 'status', 'boundVolumeSnapshotContentName') ?? ''));
  const contents = new Set(handle === undefined ? [] : byHandle.get(handle));

  // A claim's name can be used again, so a snapshot of that name may be of an earlier or a later volume.
  const successor = claim && index.get(claim.id);
  const [born, replaced] = [createdAt(claim) ?? 0, successor?.uid === claim?.uid ? undefined : createdAt(successor)];
  const snapshots = (byClaim.get(`${claim?.namespace ?? ''}/${claim?.name ?? '?'}`) ?? []).filter((snapshot) => {
    const content = contentOf(snapshot);
    if (content && handle !== undefined) return contents.delete(content);
    const taken = createdAt(snapshot) ?? born;
    return taken >= born && taken < (replaced ?? Infinity);
  });
  const describe = (object: Resource, content: Resource | undefined, field: string, says: string): VolumeBackup => ({
    id: object.id,
    type: 'snapshot',
    time:
      getString(object.body, 'status', 'creationTime') ??
      getString(object.body, 'metadata', 'creationTimestamp') ??
      null,
    confirmed: true,
    handle: getString(content?.body, 'status', 'snapshotHandle'),
    evidence: toEvidence(proof(object, ['spec', 'source', field], `is ${says}`)),
  });
  return [
    ...snapshots.map((each) => describe(each, contentOf(each), 'persistentVolumeClaimName', claim?.name ?? '')),
    ...[...contents].map((content) => describe(content, content, 'volumeHandle', handle ?? '')),
  ];
}

function createdAt(object: Resource | undefined): number | undefined {
  return parseTime(getString(object?.body, 'metadata', 'creationTimestamp'));
}
