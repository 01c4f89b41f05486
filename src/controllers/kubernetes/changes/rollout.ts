// The Pods that a workload deletes when its template changes. The old ReplicaSet stays, scaled to zero.
import { drop, type Drop, type Merge, type Update } from '../../../graph/change-facts.js';
import { proof } from '../../../model/evidence.js';
import { getBoolean, getNumber, getString } from '../../../model/json.js';
import { changesField, onceApplied } from '../../shared/applying.js';

const WORKLOADS = new Set(['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']);
const TEMPLATE = ['spec', 'template'];
const REPLICAS = ['spec', 'replicas'];

export function replacedPods(edit: Update, { cluster }: Merge): Drop[] {
  const { after, live } = edit;
  if (!live || !cluster || !WORKLOADS.has(after.type)) return [];
  const spec = onceApplied(edit, 'spec');
  const stops = getNumber(spec, 'replicas') === 0 && changesField(edit, REPLICAS);
  const isHeldBack =
    getBoolean(spec, 'paused') === true ||
    getString(spec, 'updateStrategy', 'type') === 'OnDelete' ||
    (getNumber(spec, 'updateStrategy', 'rollingUpdate', 'partition') ?? 0) > 0;
  if (!stops && (isHeldBack || !changesField(edit, TEMPLATE))) return [];
  const because = stops ? `its ${after.kind} is scaled to zero` : `its ${after.kind} rolls out a new template`;
  const says = proof(after, stops ? REPLICAS : TEMPLATE, 'changes');
  // Only a StatefulSet gives a new Pod the name of the old one.
  const returns = !stops && after.type === 'StatefulSet.apps';
  return (
    cluster
      .descendantsOf(live)
      // A Pod's own ephemeral volumes are scratch space, and following them would report every rollout as a loss.
      .filter(
        (pod) => pod.type === 'Pod' && !cluster.childrenOf(pod).some(({ type }) => type === 'PersistentVolumeClaim'),
      )
      .map((pod) => ({ ...drop(pod, live, { outcome: 'deleted', because, proof: says }), returns }))
  );
}
